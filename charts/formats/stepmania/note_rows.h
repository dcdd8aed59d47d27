#pragma once

#include "charts/formats/stepmania/timeline.h"

namespace tutti::charts::stepmania {

/// Fills in the chart's notes, sides, sound cues and checkpoints. It must have its style, lanes and
/// keysounds.
void read_note_rows(const Simfile& file, std::string_view rows, const Timeline& timeline, Chart& chart);

} // namespace tutti::charts::stepmania
