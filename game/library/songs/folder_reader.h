#pragma once

#include "charts/song_folder.h"
#include "game/library/songs/song_entry.h"

namespace tutti::library {

/// What the index keeps of one folder.
struct FolderContents {
    std::vector<SongEntry> songs;
    std::vector<SkippedFile> skipped;
    /// Files and folders elsewhere that the songs were read from, in UTF-8.
    std::vector<std::string> outside;
};

/// Reads each chart file alone, so that a bad one costs nothing but itself. Throws nothing.
FolderContents read_folder(const charts::SongFolder& folder, const std::filesystem::path& video_cache);

} // namespace tutti::library
