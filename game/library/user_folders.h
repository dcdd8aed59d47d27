#pragma once

#include <filesystem>

namespace tutti::library {

/// Where the player's own files live. The folders need not exist yet.
struct UserFolders {
    /// Settings.
    std::filesystem::path config;
    /// Scores, replays and installed songs.
    std::filesystem::path data;
    /// What can be made again.
    std::filesystem::path cache;
    /// Videos that are exported from the game.
    std::filesystem::path clips;

    /// Unpacked packs. It is always part of the library.
    std::filesystem::path songs() const { return data / "songs"; }
    /// Fetched videos, by id.
    std::filesystem::path videos() const { return cache / "videos"; }
    /// As `charts::Pacing::index_cache`.
    std::filesystem::path indexes() const { return cache / "indexes"; }

    /// Everything in one folder, as with `TUTTI_HOME`.
    static UserFolders under(const std::filesystem::path& home) {
        return {home, home, home / "cache", home / "clips"};
    }
};

/// Under `$TUTTI_HOME` if that is set, else beside a program that is marked `portable`, else the platform's
/// usual folders.
UserFolders user_folders();

/// The home of the user's account, where a folder browser starts.
std::filesystem::path home_folder();

} // namespace tutti::library
