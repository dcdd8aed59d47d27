#pragma once

#include "charts/formats/events/written_event.h"

namespace tutti::charts::funkin {

bool is_sound_event(const WrittenEvent& event);

/// Turns each `Play Sound` among `events`, which are in time order, into a cue of a file in the mod's
/// `sounds` folder. A sound that is not there is one warning.
void add_sound_cues(Chart& chart, std::span<const WrittenEvent> events, const Source& source);

} // namespace tutti::charts::funkin
