#pragma once

#include "game/library/user_folders.h"
#include "game/profile/settings/settings.h"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// One file with all that a player would take to another machine; docs/backup.md describes it. Any thread may
/// save or load one. Both throw std::runtime_error, with words for the player.
namespace tutti::profile {

inline constexpr std::string_view backup_extension = ".tuttibackup";

/// By its name or, since a download may be renamed, by how it starts.
bool is_backup(const std::filesystem::path& file);

/// Where the settings screen saves them.
std::filesystem::path backups_folder(const library::UserFolders& folders);
/// In that folder: a name with the date, which no file has.
std::filesystem::path new_backup_path(const library::UserFolders& folders);

struct BackupCounts {
    std::size_t scores = 0;
    std::size_t favourites = 0;
    /// What was damaged or not understood on the way.
    std::vector<std::string> warnings;
};

/// Counts what it holds. The file appears only once it is whole.
BackupCounts save_backup(const std::filesystem::path& file, const library::UserFolders& folders,
                         const Settings& settings, const std::stop_token& stop = {});

/// Counts what was not here before.
struct Restored : BackupCounts {
    /// For the caller to put in force and save; nothing if they are the present ones.
    std::optional<Settings> settings;
    /// A copy of the file that they will replace; empty if there is none.
    std::filesystem::path replaced_settings;
};

/// Adds the backup's scores and shelf to the player's. It changes nothing before all of the file is read and
/// found sound.
Restored restore_backup(const std::filesystem::path& file, const library::UserFolders& folders,
                        const Settings& present, const std::stop_token& stop = {});

/// `12 scores and 1 favourite`.
std::string words_for(const BackupCounts& counts);
/// What a restore did, in sentences.
std::string report_of(const Restored& restored);

} // namespace tutti::profile
