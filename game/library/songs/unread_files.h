#pragma once

#include "charts/song_folder.h"
#include "game/library/songs/song_entry.h"

#include <optional>

/// Which of the files that a scan does not read the player would miss, and what to tell them.
namespace tutti::library {

/// Other games' charts, archives, broken links and hidden songs. No file is opened.
std::vector<SkippedFile> skipped_by_name(const charts::SongFolder& folder);

/// For a file with a chart's extension that no chart was read from. Nothing if it shows no sign of being a
/// chart, like a readme or a mod's characters. `lacks_song`: its folder has music, and gave no song.
std::optional<std::string> why_unread(const std::filesystem::path& file, bool lacks_song);

} // namespace tutti::library
