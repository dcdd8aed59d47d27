#pragma once

#include "charts/formats/source.h"
#include "engine/graphics/colour.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::games::mania {

inline constexpr std::uintmax_t largest_skin_ini = std::uintmax_t{1} << 20;
/// No length in a skin is larger, either way.
inline constexpr float longest_skin_length = 10'000;

/// One `[Mania]` section of an osu! `skin.ini`, by lower-case key. Lengths are on a screen 480 high.
struct SkinSection {
    template <typename Value>
    using ByKey = std::map<std::string, Value, std::less<>>;

    ByKey<std::vector<float>> numbers;
    ByKey<engine::Colour> colours;
    /// Of pictures, and whatever Tutti has no use for.
    ByKey<std::string> names;

    /// `place` counts in a list.
    float number(std::string_view key, float otherwise, std::size_t place = 0) const;
    engine::Colour colour(std::string_view key, engine::Colour otherwise) const;
    /// Empty if there is none.
    std::string_view name(std::string_view key) const;
};

/// The first section for this many keys, if there is one. A value in it that cannot be read gets a warning,
/// and is left out.
std::optional<SkinSection> read_skin_section(const charts::Source& source, int keys);

} // namespace tutti::games::mania
