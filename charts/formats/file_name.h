#pragma once

#include "charts/chart.h"

namespace tutti::charts {

/// The tier that a difficulty's name usually means, in any letter case.
std::optional<Tier> tier_named(std::string_view difficulty);

/// Editors' swap files and the litter of macOS are hidden, and may end like a chart or a song.
constexpr bool is_hidden_name(std::string_view name) {
    return name.starts_with('.') && !name.starts_with("..");
}

/// A file's name taken apart: `Paper Moon Expert.txt`, `paper-moon-hard.json`, `149.special.json`.
struct ChartFileName {
    std::string title;
    /// The last word, if it is a known difficulty; else empty.
    std::string difficulty;
};

ChartFileName split_file_name(const std::filesystem::path& file);

/// The name of the folder that a file is in, however its path is written.
std::string folder_name_of(const std::filesystem::path& file);

} // namespace tutti::charts
