#pragma once

#include "charts/formats/format.h"
#include "charts/song_folder.h"

namespace tutti::charts {

struct LoadedSong {
    /// Nothing if there was an error; else it has at least one chart.
    std::optional<Song> song;
    std::vector<Diagnostic> diagnostics;
    /// For each of a folder's charts that is for another game, the error that it would give by itself.
    std::vector<Diagnostic> passed_over;
};

/// Reads a chart file, or a song folder with all its difficulties. Bad input never throws.
LoadedSong load_song(const std::filesystem::path& path, const ReadOptions& options = {});

/// The same for a folder that is already listed. One in which no file turns out to be a chart gives
/// neither a song nor an error.
LoadedSong load_listed_song(const SongFolder& folder, const ReadOptions& options = {});
/// To load a folder's files one by one, keep its `reach`, so that it is not listed again for each.
LoadedSong load_listed_song(const SongFolder& folder, const Reach& reach, const ReadOptions& options);

} // namespace tutti::charts
