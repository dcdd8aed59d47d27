#pragma once

#include "charts/formats/writing/conversion.h"

namespace tutti::charts::funkin {

/// The entries of Psych Engine's `events`, in time order and `offset` later than the chart has them. The
/// sections carry the tempo and whom the camera follows.
std::vector<std::string> psych_event_lines(Conversion& conversion, SongTime offset);

} // namespace tutti::charts::funkin
