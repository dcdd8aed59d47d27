#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tutti::ui {

/// What a plain hit sounds like.
enum class HitSound : std::uint8_t { tambourine, wood, drum, pop };
inline constexpr std::array<std::string_view, 4> hit_sound_names{"tambourine", "wood", "drum", "pop"};

} // namespace tutti::ui
