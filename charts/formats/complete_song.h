#pragma once

#include "charts/formats/file_name.h"
#include "charts/formats/format.h"

namespace tutti::charts {

/// The title and difficulty in a file's name. Its folder's name stands in where that says nothing of the
/// song, as `chart.txt` and `hard.json` do not, or of the difficulty, as in `expert/7.json`.
ChartFileName names_of(const Source& source);

/// Fills in what the reader of `source` left open, from the file's name and from what lies beside it:
/// title, difficulty, music, jacket and background. Makes all text valid UTF-8.
void complete_song(Song& song, const Format& format, const Source& source, const ReadOptions& options);

} // namespace tutti::charts
