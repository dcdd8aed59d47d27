#pragma once

#include "charts/formats/format.h"

namespace tutti::charts::stepmania {

/// The measures that the notes lie in, with what the chart has there already, to put in their place.
std::string write_measures(const Chart& chart, std::span<const TypedNote> notes);

} // namespace tutti::charts::stepmania
