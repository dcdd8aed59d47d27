#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace tutti::charts {

/// One listing of a folder. No chart has been opened. `Format::arrange` may take in files from below.
struct SongFolder {
    std::filesystem::path path;
    /// Every regular file, by lower-case name.
    std::vector<std::filesystem::path> files;
    /// Those whose names a chart could have, in the order they are read. See `Format::arrange`.
    std::vector<std::filesystem::path> chart_files;
    /// By name; hidden ones are left out.
    std::vector<std::filesystem::path> subfolders;
    /// Folders named for difficulties, as in `easy/7.json` and `expert/7.json`. What they hold is listed
    /// here.
    std::vector<std::filesystem::path> parts;
    /// Hidden files and folders, links that lead nowhere, pipes and devices.
    std::vector<std::filesystem::path> oddities;
    /// Why it could not be listed.
    std::error_code error;
};

SongFolder list_song_folder(const std::filesystem::path& path);

/// Visits `root` and the folders below it, to any depth and by name. Links are followed, but no folder is
/// visited twice.
void walk_song_folders(const std::filesystem::path& root, const std::function<void(SongFolder)>& visit);

} // namespace tutti::charts
