#pragma once

#include "charts/formats/stepmania/timing_tags.h"

namespace tutti::charts::stepmania {

/// `.sm` has no warps: its authors skip beats by running time backwards, with a negative tempo or stop,
/// or with an enormous tempo. Rewrites the sorted tempos and stops as positive ones and warps.
void turn_negatives_into_warps(TimingTags& timing);

} // namespace tutti::charts::stepmania
