#include "game/profile/backup/backup.h"

#include "engine/base/text.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <stdexcept>

namespace tutti::cli {

int run_backup(const BackupOptions& options) {
    if (std::error_code ignored; std::filesystem::exists(options.file, ignored)) {
        if (!profile::is_backup(options.file)) {
            throw std::runtime_error(
                fmt::format("'{}' exists, and is no backup; write somewhere else", utf8_of(options.file)));
        }
        if (!options.force) {
            throw std::runtime_error(fmt::format("'{}' exists; --force replaces it", utf8_of(options.file)));
        }
    }
    const library::UserFolders folders = library::user_folders();
    const profile::SettingsFile settings(folders);
    print_diagnostics(settings.warnings());
    const profile::BackupCounts counts = profile::save_backup(options.file, folders, settings.settings());
    std::ranges::for_each(counts.warnings, print_warning);
    std::cout << printable(
                     fmt::format("Saved your settings, {} to {}", words_for(counts), utf8_of(options.file)))
              << '\n';
    return exit_done;
}

int run_restore(const RestoreOptions& options) {
    const library::UserFolders folders = library::user_folders();
    profile::SettingsFile settings(folders);
    const profile::Restored restored = profile::restore_backup(options.file, folders, settings.settings());
    std::ranges::for_each(restored.warnings, print_warning);
    if (const Problem problem = restored.settings ? settings.save(*restored.settings) : std::nullopt) {
        throw std::runtime_error("the scores were added, but not the settings: " + *problem);
    }
    std::cout << report_of(restored) << '\n';
    return exit_done;
}

} // namespace tutti::cli
