#pragma once

#include "charts/song.h"

namespace tutti::charts {

/// The index of the chart that a user means: an index from 0, a difficulty, a chart's name,
/// `STYLE/DIFFICULTY`, `hardest` or `random`, in any letter case. Of several that match, the first.
/// A name that none has means the fallback chart, if there is one.
std::optional<std::size_t> choose_chart(const Song& song, std::string_view choice);

/// `STYLE/DIFFICULTY`, or the difficulty alone if the chart has no style.
std::string choice_name(const Chart& chart);

} // namespace tutti::charts
