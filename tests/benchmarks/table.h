#pragma once

#include <string_view>

namespace tutti::benchmark {

/// Begins a table of work and what was measured, and perhaps a third column.
void heading(std::string_view title, std::string_view last_column = "");
void row(std::string_view work, std::string_view measured, std::string_view last_column = "");
void ratio_row(std::string_view work, double ms, double least_ms, std::string_view target);

} // namespace tutti::benchmark
