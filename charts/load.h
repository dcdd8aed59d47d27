#pragma once

#include "charts/formats/format.h"

namespace tutti::charts {

struct LoadedSong {
    /// Nothing if there was an error; else it has at least one chart.
    std::optional<Song> song;
    std::vector<Diagnostic> diagnostics;
};

/// Reads a chart file, or a song folder with all its difficulties. Bad input never throws.
LoadedSong load_song(const std::filesystem::path& path, const ReadOptions& options = {});

} // namespace tutti::charts
