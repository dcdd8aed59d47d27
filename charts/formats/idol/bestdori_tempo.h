#pragma once

#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/json/value.h"

namespace tutti::charts::idol::bestdori {

bool is_tempo(const json::Value& object);

/// Sets the chart's tempo map, with beat 0 at second 0, and its notation, `beat 12.5`.
void read_tempo(const json::Value& objects, ChartBuilder& builder, const Source& source);

} // namespace tutti::charts::idol::bestdori
