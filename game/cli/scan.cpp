#include "engine/base/json_writer.h"
#include "engine/base/text.h"
#include "engine/media/music_tags.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/cli/progress_line.h"
#include "game/library/songs/song_index.h"
#include "game/profile/scores/score_store.h"
#include "game/profile/shelf.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

void print_report_json(const library::ScanReport& report) {
    JsonWriter json(std::cout);
    json.object([&] {
        json.field("songs", report.songs);
        json.field("charts", report.charts);
        json.field("parsed", report.parsed);
        json.field("passed_over", report.passed_over);
        json.key("skipped").array([&] {
            for (const library::SkippedFile& file : report.skipped) {
                json.object([&] {
                    json.field("path", file.path);
                    json.field("reason", file.reason);
                });
            }
        });
    });
}

void print_report_text(const library::ScanReport& report) {
    for (const library::SkippedFile& file : report.skipped) {
        std::cout << printable(fmt::format("skipped {}: {}", file.path, file.reason)) << '\n';
    }
    if (report.passed_over > 0) {
        std::cout << fmt::format("passed over {} for games that Tutti does not play\n",
                                 ui::counted(report.passed_over, "chart"));
    }
    std::cout << fmt::format("songs: {} ({} read afresh), charts: {}, skipped: {}\n", report.songs,
                             report.parsed, report.charts, report.skipped.size());
}

void throw_any(const Problem& problem) {
    if (problem) {
        throw std::runtime_error(*problem);
    }
}

/// Adds the folders to the library: all of them, or none if one is wrong.
std::vector<std::filesystem::path> add_folders(const std::vector<std::string>& names, profile::Shelf& shelf) {
    std::vector<std::filesystem::path> folders(names.begin(), names.end());
    for (const std::filesystem::path& folder : folders) {
        if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
            throw std::runtime_error(utf8_of(folder) + ": " + (error ? error.message() : "not a folder"));
        }
    }
    for (const std::filesystem::path& folder : folders) {
        throw_any(shelf.add_folder(folder));
    }
    return folders;
}

library::ScanReport scan_with_progress(library::SongIndex& index, library::ScanRequest request) {
    ProgressLine line("Scanning");
    request.on_progress = [&line](const library::ScanProgress& now) {
        line.update(static_cast<double>(now.read) /
                    static_cast<double>(std::max<std::size_t>(now.to_read, 1)));
    };
    return index.scan(request);
}

} // namespace

int run_scan(const ScanOptions& options) {
    const library::UserFolders folders = library::user_folders();
    profile::Shelf shelf(folders);
    throw_any(shelf.problem());
    library::ScanRequest request{.roots = options.folders.empty() ? shelf.folders()
                                                                  : add_folders(options.folders, shelf),
                                 .read_tags = engine::read_music_tags};
    if (std::error_code ignored;
        options.folders.empty() && std::filesystem::exists(folders.songs(), ignored)) {
        request.roots.push_back(folders.songs());
    }
    if (options.afresh) {
        request.afresh = request.roots;
    }
    library::SongIndex index(folders);
    (options.json ? print_report_json : print_report_text)(scan_with_progress(index, std::move(request)));
    throw_any(index.take_problem());
    const library::Catalogue catalogue = index.load();
    throw_any(shelf.follow(catalogue));
    const library::Remarks of_scores = profile::ScoreStore(folders).follow(catalogue);
    for (const Problem& remark : {shelf.take_notice(), of_scores.notice, of_scores.problem}) {
        if (remark) {
            print_warning(*remark);
        }
    }
    return exit_done;
}

} // namespace tutti::cli
