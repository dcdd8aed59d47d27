#pragma once

#include "charts/event.h"
#include "charts/tempo_map.h"

namespace tutti::charts {

/// The map with the events' changes of tempo and signature. Each lasts until the next, the map's own
/// included, and those keep their times. `events` are in time order.
TempoMap with_tempo_events(const TempoMap& tempo, std::span<const Event> events);

/// Turns what the events say in beats into song time. Beats are those of the map with all of the events'
/// changes of tempo, which may be timed in beats themselves. Returns that clock.
TempoMap time_events(const TempoMap& tempo, std::span<Event> events);

} // namespace tutti::charts
