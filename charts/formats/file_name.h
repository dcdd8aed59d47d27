#pragma once

#include "charts/chart.h"

#include <array>
#include <utility>

namespace tutti::charts {

/// In lower case, and what each usually means.
inline constexpr std::array<std::pair<std::string_view, Tier>, 7> difficulty_names{
    {{"beginner", Tier::beginner},
     {"easy", Tier::easy},
     {"normal", Tier::normal},
     {"hard", Tier::hard},
     {"expert", Tier::expert},
     {"special", Tier::special},
     {"master", Tier::special}}};

/// The tier that a difficulty's name usually means, in any letter case.
std::optional<Tier> tier_named(std::string_view difficulty);

/// Editors' swap files and the litter of macOS are hidden, and may end like a chart or a song.
constexpr bool is_hidden_name(std::string_view name) {
    return name.starts_with('.') && !name.starts_with("..");
}

/// Whether it ends as the archives do that Tutti installs: `.zip`, `.smzip`, `.7z`, `.rar`, or a format's
/// own.
bool is_pack_name(const std::filesystem::path& file);

constexpr std::string_view leading_digits(std::string_view name) {
    return name.substr(0, name.find_first_not_of("0123456789"));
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
