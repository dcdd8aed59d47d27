#pragma once

#include "charts/formats/events/written_event.h"

namespace tutti::charts::funkin {

/// Runs the `script.lua` beside a chart, once, and adds the events that it emits; docs/events.md has the
/// script's side. `calls` are the chart's `Script` events. Its notes and cast must be set.
void run_chart_script(Chart& chart, std::vector<WrittenEvent> calls, EventLog& log, const Source& source);

} // namespace tutti::charts::funkin
