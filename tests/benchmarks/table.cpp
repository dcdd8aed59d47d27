#include "tests/benchmarks/table.h"

#include <fmt/format.h>

#include <cstdio>

namespace tutti::benchmark {

void heading(std::string_view title, std::string_view last_column) {
    fmt::print("\n### {}\n\n", title);
    row("Work", "Measured", last_column);
    row("---", "---", last_column.empty() ? "" : "---");
}

void row(std::string_view work, std::string_view measured, std::string_view last_column) {
    fmt::print("| {} | {} |{}\n", work, measured,
               last_column.empty() ? "" : fmt::format(" {} |", last_column));
    std::fflush(stdout);
}

void ratio_row(std::string_view work, double ms, double least_ms, std::string_view target) {
    const int decimals = least_ms < 50 ? 1 : 0;
    row(work,
        fmt::format("{:.2f} times: {:.{}f} ms against {:.{}f}", ms / least_ms, ms, decimals, least_ms,
                    decimals),
        target);
}

} // namespace tutti::benchmark
