#pragma once

#include "charts/song_folder.h"

#include <optional>
#include <string>
#include <vector>

/// Which of the files that a scan does not read the player would miss, and what to tell them.
namespace tutti::charts {

/// A chart file or a folder that a scan could not read.
struct SkippedFile {
    std::string path;
    std::string reason;
    /// It is for a game that Tutti does not play, as most of such a folder may be. These are only counted.
    bool is_passed_over = false;

    bool operator==(const SkippedFile&) const = default;
};

/// Other games' charts, archives, broken links and hidden songs. No file is opened.
std::vector<SkippedFile> skipped_by_name(const SongFolder& folder);

/// For a file with a chart's extension that no chart was read from. Nothing if it shows no sign of being a
/// chart, like a readme or a mod's characters. `lacks_song`: its folder has music, and gave no song.
std::optional<std::string> why_unread(const std::filesystem::path& file, bool lacks_song);

} // namespace tutti::charts
