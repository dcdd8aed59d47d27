#pragma once

#include "charts/event.h"

#include <span>

namespace tutti::charts::funkin {

/// Bends the straight tweens of zoom and scroll speed in `events` to their eases, by adding unnamed events
/// that correct the course on the way. `eases` has an entry for each event: a name such as `expoOut`. One
/// that is not known stays straight.
void apply_eases(std::vector<Event>& events, std::span<const std::string> eases);

} // namespace tutti::charts::funkin
