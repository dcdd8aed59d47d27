#pragma once

#include "charts/formats/format.h"

#include <array>

namespace tutti::charts::idol::bestdori {

/// By their numbers.
inline constexpr std::array<std::string_view, 5> difficulties{"easy", "normal", "hard", "expert", "special"};

/// The files of a dump are named by number: `7_3`, `7.expert`, `7/expert`. Fills in what that number tells:
/// difficulty, music and jacket, and the title and level from Bestdori's list of songs.
void complete_from_dump(Song& song, const Source& source);

} // namespace tutti::charts::idol::bestdori
