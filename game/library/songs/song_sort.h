#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tutti::library {

/// Ties go by title. `level` is the hardest chart's; `newest` is by when the chart files last changed.
enum class SongSort : std::uint8_t { title, artist, pack, game, level, bpm, length, newest };

inline constexpr std::array<std::string_view, 8> song_sort_names{"title", "artist", "pack",   "game",
                                                                 "level", "bpm",    "length", "newest"};

} // namespace tutti::library
