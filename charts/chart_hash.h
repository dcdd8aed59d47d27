#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// Identifies what a player is judged on: the lanes and the notes. Titles, scroll, events and the layout of
/// the file leave it alone. Scores and replays store it, so it is the same on every platform and in every
/// version. It reads every note: call it only when the hash is needed.
std::uint64_t hash_of(const Chart& chart);

} // namespace tutti::charts
