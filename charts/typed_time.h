#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// `beat N` or `Nb`.
std::optional<double> parse_beat(std::string_view text);

/// The time that a user means: seconds, `beat N` or `Nb`, the chart's own notation, or one of its labels.
std::optional<SongTime> parse_time(const Chart& chart, std::string_view text);

/// The time as the chart's format would write it, snapped to the nearest `1 / steps_per_beat` of a beat.
std::string written_time(const Chart& chart, SongTime time, int steps_per_beat);

} // namespace tutti::charts
