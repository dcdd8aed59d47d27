#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace tutti {

/// The enumerator whose place in `names` holds `name`.
template <typename Enum, std::size_t Count>
constexpr std::optional<Enum> enum_named(const std::array<std::string_view, Count>& names,
                                         std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace tutti
