#pragma once

#include "charts/chart.h"
#include "charts/formats/funkin/codename/layout.h"
#include "charts/formats/json/value.h"

#include <map>

namespace tutti::charts::funkin::codename {

/// By side: from each time on, whether it sings its `-alt` poses.
using AltSinging = std::map<CharacterIndex, std::map<SongTime, bool>>;

/// Adds the chart's `own` list of events and those of its song's file. `singers` has the character of each
/// strumline. The chart's tempo and speed must be set.
AltSinging read_events(Chart& chart, const json::Value& own, std::span<const CharacterIndex> singers,
                       const Place& place, const Source& source);

} // namespace tutti::charts::funkin::codename
