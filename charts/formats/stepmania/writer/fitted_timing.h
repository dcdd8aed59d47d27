#pragma once

#include "charts/formats/stepmania/timeline.h"
#include "charts/formats/writing/conversion.h"

namespace tutti::charts::stepmania {

/// Timing for a chart of another game, which gives each of the moments a row within the conversion's slack.
/// Where the chart's own grid has none, the tempo bends for up to a beat, and the scroll hides it.
TimingTags fitted_timing(Conversion& conversion, std::vector<SongTime> moments);

/// The first of the rows whose time is nearest. None is before beat 0.
Row nearest_row(const Timeline& timeline, SongTime time);

} // namespace tutti::charts::stepmania
