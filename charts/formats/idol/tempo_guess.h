#pragma once

#include "charts/note.h"
#include "charts/tempo_map.h"

namespace tutti::charts::idol {

/// For a chart that gives no tempo: the steady 4/4 beat, from 105 to 210 BPM, that its notes fit best.
TempoMap guess_tempo(std::span<const Note> notes);

} // namespace tutti::charts::idol
