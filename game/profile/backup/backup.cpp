#include "game/profile/backup/backup.h"

#include "engine/base/replace_file.h"
#include "engine/base/staged.h"
#include "engine/base/text.h"
#include "game/library/storage/user_database.h"
#include "game/profile/backup/backup_archive.h"
#include "game/profile/backup/merge.h"
#include "game/profile/scores/score_recovery.h"
#include "game/profile/scores/score_rows.h"
#include "game/profile/scores/score_store.h"
#include "game/profile/settings/setting.h"
#include "game/profile/settings/settings_file.h"
#include "game/profile/shelf.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <initializer_list>
#include <stdexcept>

namespace tutti::profile {
namespace {

namespace fs = std::filesystem;
using library::Database;

/// `STEM.EXTENSION`, or else `STEM-2.EXTENSION` and so on.
fs::path unused_path(const fs::path& folder, std::string_view stem, std::string_view extension) {
    fs::path path = folder / fmt::format("{}{}", stem, extension);
    std::error_code ignored;
    for (int copy = 2; fs::exists(path, ignored); ++copy) {
        path = folder / fmt::format("{}-{}{}", stem, copy, extension);
    }
    return path;
}

/// A folder in the cache that goes away again.
struct ScratchHome {
    Staged staged;

    explicit ScratchHome(const library::UserFolders& folders) : staged(folders.cache / "backup") {
        fs::create_directories(staged.path());
    }
    fs::path operator/(std::string_view name) const { return staged.path() / name; }
    SettingsFile settings() const { return SettingsFile(library::UserFolders::under(staged.path())); }
};

/// `settings`, but with the devices, offsets, window, folders and place in song select of `machine`.
Settings on_machine(Settings settings, const Settings& machine) {
    const std::array<const void*, 4> members{&machine.audio_device, &machine.audio_buffer_frames,
                                             &machine.last_song, &machine.last_chart};
    for (const Setting& setting : all_settings()) {
        if (setting.section == "calibration" || setting.section == "window" ||
            setting.values.control == Values::Control::folder ||
            std::ranges::count(members, setting.address(machine)) > 0) {
            setting.set(settings, setting.get(machine));
        }
    }
    settings.audio_offsets_ms = machine.audio_offsets_ms;
    return settings;
}

void heed(const library::Remarks& remarks, BackupCounts& counts) {
    if (remarks.problem) {
        throw std::runtime_error(*remarks.problem);
    }
    if (remarks.notice) {
        counts.warnings.push_back(*remarks.notice);
    }
}

std::size_t rows_in(const Database& database, std::string_view table) {
    library::Statement count = database.prepare(fmt::format("SELECT count() FROM {}", table));
    count.step();
    return static_cast<std::size_t>(count.integer(0));
}

/// A backup's tables in memory, in today's format. From there on, a failure is one of the player's own files.
Database tables_of(const fs::path& file, const library::Schema& schema,
                   std::initializer_list<const char*> tables) {
    try {
        const Database carried(file, schema);
        Database copy({}, schema);
        for (const char* table : tables) {
            library::copy_rows(file, copy, table);
            if (carried.is_new() || rows_in(copy, table) != rows_in(carried, table)) {
                throw std::runtime_error(std::string(damaged_backup));
            }
        }
        return copy;
    } catch (const library::DatabaseError& error) {
        using Cause = library::DatabaseError::Cause;
        if (error.cause == Cause::outside) {
            throw;
        }
        throw std::runtime_error(std::string(error.cause == Cause::damage ? damaged_backup : newer_backup));
    }
}

Database scores_of(const ScratchHome& home) {
    Database scores = tables_of(home / scores_file, scores_schema, {"scores", "graphs"});
    for (library::Statement row = scores.prepare("SELECT replay FROM scores"); row.step();) {
        if (!is_replay_name(row.bytes(0))) {
            throw std::runtime_error(std::string(damaged_backup));
        }
    }
    return scores;
}

void copy_scores(const library::UserFolders& folders, const ScratchHome& home, BackupCounts& counts) {
    // Reading them mends what is damaged.
    heed(ScoreStore(folders).bests(), counts);
    Database copy(home / scores_file, scores_schema);
    copy.transact([&] {
        library::copy_rows(folders.data / scores_file, copy, "scores");
        library::copy_rows(folders.data / scores_file, copy, "graphs");
    });
    counts.scores = rows_in(copy, "scores");
}

void copy_shelf(const library::UserFolders& folders, const ScratchHome& home, BackupCounts& counts) {
    Database copy(home / shelf_file, shelf_schema);
    if (fs::exists(folders.data / shelf_file)) {
        const auto fill = [&](const Database& own) { copy.transact([&] { merge_shelf(own, copy); }); };
        heed(library::read_database(folders.data / shelf_file, shelf_schema, "cannot read the library", fill),
             counts);
    }
    counts.favourites = rows_in(copy, "favourites");
}

/// Empty if there are none.
fs::path keep_settings(const library::UserFolders& folders) {
    const fs::path file = folders.config / settings_file;
    if (!fs::exists(file)) {
        return {};
    }
    fs::path copy = unused_path(folders.config, "settings-replaced", ".toml");
    if (const Problem problem = replace_file(copy, bytes_in(file))) {
        throw std::runtime_error(*problem);
    }
    return copy;
}

/// Keeps `outcome` at what the player must be told if it throws.
Restored merge_home(const ScratchHome& home, const library::UserFolders& folders, const Settings& present,
                    std::string_view& outcome) {
    const Database scores = scores_of(home);
    const Database shelf = tables_of(home / shelf_file, shelf_schema,
                                     {"favourites", "song_charts", "folded_packs", "chart_offsets"});
    const SettingsFile carried = home.settings();
    Restored restored;
    for (const charts::Diagnostic& warning : carried.warnings()) {
        restored.warnings.push_back("in the backup's settings, " + warning.message);
    }
    const auto add_scores = [&](Database& own) {
        const fs::path replays = folders.data / replays_folder;
        ScoreRecovery recovery(own, replays);
        recovery.complete();
        own.transact([&] {
            restored.scores = merge_scores({scores, home / replays_folder}, {own, replays});
        });
        outcome = "added its scores, but not its favourites and settings";
        recovery.spare(0);
    };
    heed(library::use_database(folders.data / scores_file, scores_schema, "cannot save the scores",
                               add_scores),
         restored);
    const auto add_shelf = [&](Database& own) {
        own.transact([&] { restored.favourites = merge_shelf(shelf, own); });
    };
    heed(library::use_database(folders.data / shelf_file, shelf_schema, "cannot save the library", add_shelf),
         restored);
    outcome = "added its scores and favourites, but not its settings";
    if (const Settings settings = on_machine(carried.settings(), present); settings != present) {
        restored.replaced_settings = keep_settings(folders);
        restored.settings = settings;
    }
    return restored;
}

} // namespace

bool is_backup(const fs::path& file) {
    return equal_ignoring_case(utf8_of(file.extension()), backup_extension) || starts_as_backup(file);
}

fs::path backups_folder(const library::UserFolders& folders) {
    return folders.data / "backups";
}

fs::path new_backup_path(const library::UserFolders& folders) {
    const std::chrono::year_month_day today(
        std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
    return unused_path(backups_folder(folders),
                       fmt::format("tutti-{}-{:02}-{:02}", static_cast<int>(today.year()),
                                   static_cast<unsigned>(today.month()), static_cast<unsigned>(today.day())),
                       backup_extension);
}

BackupCounts save_backup(const fs::path& file, const library::UserFolders& folders, const Settings& settings,
                         const std::stop_token& stop) {
    try {
        const ScratchHome home(folders);
        BackupCounts counts;
        heed({home.settings().save(on_machine(settings, {})), std::nullopt}, counts);
        copy_scores(folders, home, counts);
        copy_shelf(folders, home, counts);
        BackupParts parts;
        for (const std::string_view name : {settings_file, scores_file, shelf_file}) {
            parts.emplace(name, home / name);
        }
        for (const std::string& name : replay_names_in(folders.data / replays_folder)) {
            parts.emplace(fmt::format("{}/{}", replays_folder, name),
                          folders.data / replays_folder / path_from_utf8(name));
        }
        pack_backup(parts, file, stop);
        return counts;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{} was not saved: {}", utf8_of(file.filename()), error.what()));
    }
}

Restored restore_backup(const fs::path& file, const library::UserFolders& folders, const Settings& present,
                        const std::stop_token& stop) {
    std::string_view outcome = "was not loaded";
    try {
        const ScratchHome home(folders);
        unpack_backup(file, home.staged.path(), stop);
        return merge_home(home, folders, present, outcome);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{} {}: {}", utf8_of(file.filename()), outcome, error.what()));
    }
}

std::string words_for(const BackupCounts& counts) {
    return fmt::format("{} and {}", ui::counted(counts.scores, "score"),
                       ui::counted(counts.favourites, "favourite"));
}

std::string report_of(const Restored& restored) {
    std::string report = restored.scores + restored.favourites > 0
                             ? fmt::format("Added {}.", words_for(restored))
                             : "You had all its scores and favourites already.";
    report +=
        restored.settings ? " Its settings and keys are now yours." : " Its settings are the same as yours.";
    if (!restored.replaced_settings.empty()) {
        report +=
            fmt::format(" The old ones are kept as {}.", utf8_of(restored.replaced_settings.filename()));
    }
    return report;
}

} // namespace tutti::profile
