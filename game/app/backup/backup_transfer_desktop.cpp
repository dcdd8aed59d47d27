#include "charts/song_folder.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"
#include "game/app/backup/backup_dialogs.h"
#include "game/app/backup/backup_transfer.h"
#include "game/library/usual_folders.h"
#include "game/profile/backup/backup.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace tutti::app {
namespace {

std::string last_name_of(const std::filesystem::path& path) {
    return valid_utf8(utf8_of(path.has_filename() ? path.filename() : path));
}

void browse_for_backup(ui::Shell& shell, const std::filesystem::path& folder) {
    charts::SongFolder listing = charts::list_song_folder(folder);
    std::vector<ui::Option> options;
    // Names have dates, so the newest comes first.
    std::ranges::reverse(listing.files);
    for (const std::filesystem::path& file : listing.files) {
        if (equal_ignoring_case(utf8_of(file.extension()), profile::backup_extension)) {
            options.push_back({"Load " + valid_utf8(utf8_of(file.stem())), [&shell, path = file] {
                                   shell.dispatch({HostClock::now(), engine::DropEvent{path}});
                               }});
        }
    }
    const std::string detail = fmt::format("The folder “{}” has {}. You can also drop one on this window.",
                                           last_name_of(folder), ui::counted(options.size(), "backup"));
    const auto lead_to = [&](std::string label, const std::filesystem::path& place) {
        if (place != folder) {
            options.push_back({std::move(label), [&shell, place] { browse_for_backup(shell, place); }});
        }
    };
    lead_to("Your home folder", library::home_folder());
    lead_to("Up to " + last_name_of(folder.parent_path()), folder.parent_path());
    if (!folder.has_relative_path()) {
        for (const std::filesystem::path& drive : library::drives()) {
            lead_to("Drive " + last_name_of(drive), drive);
        }
    }
    for (const auto* inside : {&listing.subfolders, &listing.parts}) {
        for (const std::filesystem::path& place : *inside) {
            lead_to("Open " + last_name_of(place), place);
        }
    }
    options.push_back({"Cancel"});
    open_backup_dialog(shell, "Load a backup", detail, std::move(options));
}

} // namespace

std::string hand_over_backup(const std::filesystem::path& file) {
    return fmt::format("The file is {}.", valid_utf8(utf8_of(file)));
}

void pick_backup(ui::Shell& shell, const library::UserFolders& folders) {
    const std::filesystem::path own = canonical_path(profile::backups_folder(folders));
    browse_for_backup(shell, own.empty() ? library::home_folder() : own);
}

} // namespace tutti::app
