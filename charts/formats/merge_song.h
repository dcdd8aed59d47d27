#pragma once

#include "charts/song.h"

namespace tutti::charts {

/// Adds the charts of another of the song's files. Formats differ in what they can say of a song, so a later
/// file also supplies what the earlier ones lack.
void merge_into(Song& song, Song later);

} // namespace tutti::charts
