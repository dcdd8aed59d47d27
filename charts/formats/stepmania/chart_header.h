#pragma once

#include "charts/formats/stepmania/simfile.h"

namespace tutti::charts::stepmania {

/// A chart with all that its own tags say of it, and no notes or timing yet. Nothing if it cannot be played.
std::optional<Chart> read_chart_header(const Simfile& file, const ChartText& text);

/// Hides the outer lanes of a doubles chart that is marked as a half-double and keeps off them.
void narrow_half_double(Chart& chart);

/// `150`, `100-200`, `???`, or empty.
std::string read_display_bpm(const Simfile& file, const Tags& tags);

} // namespace tutti::charts::stepmania
