#pragma once

#include "charts/formats/events/written_event.h"

namespace tutti::charts::funkin {

/// One of Enigma's eleven events. `Script` does nothing by itself.
Meaning translate_enigma_event(const WrittenEvent& event, const Cast& cast);

/// How long a forced animation lasts, if that is given in beats.
std::optional<double> animation_beats(const WrittenEvent& event);

bool is_script_event(const WrittenEvent& event);

} // namespace tutti::charts::funkin
