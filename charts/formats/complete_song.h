#pragma once

#include "charts/formats/format.h"

namespace tutti::charts {

/// Fills in what the reader of `source` left open, from the file's name and from what lies beside it:
/// title, difficulty, music, jacket and background. Makes all text valid UTF-8.
void complete_song(Song& song, const Source& source, const ReadOptions& options);

} // namespace tutti::charts
