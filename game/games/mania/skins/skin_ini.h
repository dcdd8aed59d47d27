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

/// A section of an osu! `skin.ini`, by lower-case key. Lengths are on a screen 480 high.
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

struct SkinIni {
    /// With `[Fonts]`.
    SkinSection general;
    /// The first for the number of keys.
    std::optional<SkinSection> mania;
};

/// A value that cannot be read gets a warning, and is left out.
SkinIni read_skin_ini(const charts::Source& source, int keys);

} // namespace tutti::games::mania
