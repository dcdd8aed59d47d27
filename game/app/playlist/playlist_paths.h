#pragma once

#include "charts/diagnostics.h"

namespace tutti::app {

/// Whether the path stands for several songs: an `.m3u` or `.m3u8` file, or a folder with no chart of its
/// own.
bool is_song_list(const std::filesystem::path& path);

/// The songs that a path stands for, in order. Folders are searched to any depth. What does not exist
/// stays in the list, to be reported in its turn; a list that cannot be read is reported here.
/// A list that came in one of the installed `packs` is a stranger's, and is confined as a chart is.
std::vector<std::filesystem::path> songs_at(const std::filesystem::path& path,
                                            charts::Diagnostics& diagnostics,
                                            const std::filesystem::path& packs = {});

} // namespace tutti::app
