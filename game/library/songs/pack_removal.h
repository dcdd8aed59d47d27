#pragma once

#include "game/library/songs/catalogue.h"

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace tutti::library {

/// What it takes to remove a pack, or one of its songs. Only what Tutti unpacked, and nobody has changed, is
/// deleted.
struct PackRemoval {
    std::string pack;
    /// What the player knows it as.
    std::string name;
    std::size_t song_count = 0;
    /// To delete, by the installed folder that holds them.
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> files;
    std::uintmax_t bytes = 0;
    /// Of the songs that would still have a chart, and are only to be taken off the list.
    std::set<std::string> kept_folders;
    std::size_t kept_count = 0;
};

/// It changes nothing. `installed` is where packs are unpacked.
PackRemoval plan_removal(const Catalogue& catalogue, const std::string& pack,
                         const std::filesystem::path& installed);
/// The same for a song, with any others of its folder.
PackRemoval plan_removal(const Catalogue& catalogue, const SongEntry& song,
                         const std::filesystem::path& installed);

/// Deletes its files, and the folders that this empties. Returns what the player should hear.
std::string carry_out(const PackRemoval& removal);

} // namespace tutti::library
