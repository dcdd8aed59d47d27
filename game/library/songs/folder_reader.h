#pragma once

#include "charts/formats/reach.h"
#include "charts/song_folder.h"
#include "engine/base/music_tags.h"
#include "game/library/songs/song_entry.h"

namespace tutti::library {

/// What the index keeps of one folder.
struct FolderContents {
    std::vector<SongEntry> songs;
    std::vector<SkippedFile> skipped;
    /// What the songs were read from that the folder's stamp leaves out, in UTF-8: files and folders
    /// elsewhere, and music whose tags may name them.
    std::vector<std::string> outside;
    /// If so, the rest is not all of the folder.
    bool was_stopped = false;
};

/// What the folders of one scan share.
struct ScanContext {
    std::shared_ptr<charts::Listings> listings;
    /// Asked before each file.
    std::function<bool()> goes_on = [] { return true; };
    TagReader read_tags = nullptr;
    /// As `charts::Pacing` has it.
    std::filesystem::path index_cache;
};

/// Whether any of its files is worth opening, or it could not be listed.
bool may_hold_charts(const charts::SongFolder& folder);

/// Reads each chart file alone, so that a bad one costs nothing but itself. Throws only what `goes_on` does.
FolderContents read_folder(const charts::SongFolder& folder, const std::filesystem::path& video_cache,
                           const ScanContext& context = {});

} // namespace tutti::library
