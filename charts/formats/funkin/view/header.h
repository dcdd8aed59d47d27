#pragma once

#include "charts/formats/source.h"
#include "charts/song.h"

namespace tutti::charts::funkin {

/// `Difficulty: #1` is the first.
inline constexpr std::array<std::string_view, 8> view_difficulties{"Easy",   "Normal",      "Hard", "Expert",
                                                                   "Insane", "Blasphemous", "Echo", "Custom"};

/// Reads `header.txt` into the song and its one chart. Every field is also kept in the song's metadata.
void read_view_header(const Source& source, Song& song, Chart& chart);

} // namespace tutti::charts::funkin
