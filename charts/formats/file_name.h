#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// The tier that a difficulty's name usually means, in any letter case.
std::optional<Tier> tier_named(std::string_view difficulty);

/// A file's name taken apart: `Paper Moon Expert.txt`, `paper-moon-hard.json`, `149.special.json`.
struct ChartFileName {
    std::string title;
    /// The last word, if it is a known difficulty; else empty.
    std::string difficulty;
};

ChartFileName split_file_name(const std::filesystem::path& file);

} // namespace tutti::charts
