#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// Sixteen hex digits that stand for what a chart asks of the player: its lanes, notes and parameters.
/// Titles, comments and line endings do not change them. It reads every note, so ask only when it is needed.
std::string hash_of(const Chart& chart);
/// What it would be without `Chart::pack_shift`, and so what was stored before the pack asked for that.
std::string unshifted_hash_of(const Chart& chart);
/// 0 for a chart with no `Chart::parameters`.
std::uint64_t hash_of_parameters(const Chart& chart);

} // namespace tutti::charts
