#pragma once

#include "charts/formats/events/written_event.h"
#include "charts/formats/json/value.h"

namespace tutti::charts::funkin {

/// `values` is the event's `v`. The chart's tempo map and speed must be set.
Meaning translate_vslice_event(const WrittenEvent& event, const json::Value& values, const Chart& chart,
                               EventLog& log);

} // namespace tutti::charts::funkin
