#pragma once

#include "charts/song.h"

#include <string>
#include <string_view>

/// The format has no place for a title or an artist, so they stand in comments: `// title: Kite`.
namespace tutti::charts::idol::esm {

void read_names(std::string_view text, Song& song);

/// Whole lines, in which the format's own player, which knows no comments, finds no token.
std::string name_lines(const Song& song);

} // namespace tutti::charts::idol::esm
