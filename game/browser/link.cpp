#include "game/browser/link.h"

#include "charts/song_folder.h"
#include "engine/base/text.h"
#include "engine/platform/page/page.h"
#include "engine/platform/process.h"
#include "game/app/play/round.h"
#include "game/app/playlist/playlist_paths.h"
#include "game/games/games.h"
#include "game/library/songs/pack_import.h"
#include "game/stage/play_request.h"
#include "game/ui/without_paths.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <stdexcept>
#include <vector>

namespace tutti::browser {
namespace {

namespace fs = std::filesystem;

std::string parameter(std::string_view name) {
    return engine::page::ask("linkParameter", name);
}

void explaining_failure(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        engine::page::ask("refuseLink", ui::without_paths(error.what()));
    }
}

fs::path demo_folder(std::string_view name) {
    std::vector<std::string_view> names;
    for (const games::Game* game : games::all()) {
        if (game->name == name) {
            return charts::song_folder_of(engine::assets_folder() / "demos" / game->name / game->demo);
        }
        names.push_back(game->name);
    }
    throw std::runtime_error(
        fmt::format("there is no demo \"{}\"; there are {}", name, fmt::join(names, ", ")));
}

fs::path installed_folder(const fs::path& pack, const library::UserFolders& folders) {
    const library::ImportedPack imported = library::import_pack(pack, folders.songs());
    if (imported.problem) {
        throw std::runtime_error(*imported.problem);
    }
    return imported.folder;
}

/// Of the first song that has the chart.
stage::PlaySetup first_setup(stage::PlayRequest request, const std::vector<fs::path>& songs) {
    for (const fs::path& song : songs) {
        try {
            request.path = song;
            return stage::load_setup(request);
        } catch (const std::runtime_error&) {
            if (&song == &songs.back()) {
                throw;
            }
        }
    }
    throw std::runtime_error("the pack has no chart that Tutti can read");
}

} // namespace

Link::Link(profile::Profile& profile) {
    const std::string pack = parameter("pack");
    const std::string demo = parameter("demo");
    if (pack.empty() && demo.empty()) {
        return;
    }
    explaining_failure([&] {
        folder_ =
            pack.empty() ? demo_folder(demo) : installed_folder(path_from_utf8(pack), profile.folders());
        charts::Diagnostics unused;
        const std::vector<fs::path> songs = app::songs_at(folder_, unused);
        stage::PlayRequest request{.autoplay = !parameter("autoplay").empty(),
                                   .no_fail = profile.in_force().no_fail};
        if (const std::string chart = parameter("chart"); !chart.empty()) {
            request.chart = chart;
        }
        if (songs.size() <= 1 || request.chart || request.autoplay) {
            setup_ = first_setup(request, songs);
            folder_ = setup_->path;
        }
    });
}

void Link::play(ui::Shell& shell, profile::Profile& profile) const {
    if (setup_) {
        const auto warn = [&shell](const std::string& warning) { shell.notify(warning); };
        explaining_failure([&] { app::open_round(shell, profile, *setup_, {.on_warning = warn}); });
    }
}

} // namespace tutti::browser
