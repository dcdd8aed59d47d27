#pragma once

#include "engine/base/text.h"

#include <cstdint>

namespace tutti::games::funkin {

/// Picks a look for a name: the same on every platform and in any letter case. Names that differ only in
/// their last character get neighbouring values.
constexpr std::uint64_t name_hash(std::string_view name) {
    constexpr std::uint64_t multiplier = 131;
    std::uint64_t hash = 0;
    for (const char letter : name) {
        hash = hash * multiplier + static_cast<unsigned char>(to_lower(letter));
    }
    return hash;
}

} // namespace tutti::games::funkin
