#pragma once

#include "charts/formats/format.h"

namespace tutti::charts {

/// The first format that recognises the file, or null.
const Format* format_of(const Candidate& file);

/// Every format's name, separated by commas.
std::string format_names();

/// Whether a file of this lower-case name is worth opening in the search for a folder's charts.
bool has_chart_name(std::string_view name);

/// Whether a file of this lower-case name holds another chart's events or metadata.
bool is_companion(std::string_view name);

} // namespace tutti::charts
