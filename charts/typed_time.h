#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// The time that a user means: seconds, `beat N` or `Nb`, the chart's own notation, or one of its labels.
std::optional<SongTime> parse_time(const Chart& chart, std::string_view text);

} // namespace tutti::charts
