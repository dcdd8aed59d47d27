#pragma once

#include "charts/formats/events/written_event.h"

namespace tutti::charts::funkin {

/// One of Enigma's eleven events. `Script` does nothing by itself.
Meaning translate_enigma_event(const WrittenEvent& event, const Cast& cast);

bool is_script_event(const WrittenEvent& event);

} // namespace tutti::charts::funkin
