#pragma once

#include "charts/formats/source.h"
#include "charts/song.h"

namespace tutti::charts {

/// Adds the `events.txt` beside each chart, gives its events their times and their order, and works those
/// that change tempo, signature or scroll speed into its tempo and scroll maps.
void complete_events(Song& song, const Source& source);

} // namespace tutti::charts
