#pragma once

#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/json/value.h"

/// The form that Bestdori's simulator was served in 2020: seconds for beats, lanes from 1, holds in pieces.
namespace tutti::charts::idol::bestdori {

bool is_timed(const json::Value& objects);

/// Adds the notes, and estimates their tempo.
void read_timed(const json::Value& objects, ChartBuilder& builder, const Source& source);

} // namespace tutti::charts::idol::bestdori
