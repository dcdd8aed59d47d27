#pragma once

#include "charts/chart.h"
#include "charts/formats/mania/quaver_values.h"

namespace tutti::charts::mania {

/// Indices into `Scroll::groups`, by name. Every other name means group 0.
using GroupNumbers = std::map<std::string_view, std::uint32_t>;

GroupNumbers group_numbers_of(const yaml::Node& root);

/// Sets the tempo and the scroll of every group. `end` is that of the last note.
void read_quaver_scroll(const yaml::Node& root, const GroupNumbers& groups, const QuaverValues& values,
                        SongTime end, Chart& chart);

} // namespace tutti::charts::mania
