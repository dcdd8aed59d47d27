#include "engine/base/text.h"
#include "game/app/app.h"
#include "game/app/playlist/playlist_paths.h"
#include "game/app/playlist/playlist_screen.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

void refuse_flags_for_one_song(const PlayCommandOptions& options) {
    const auto refuse = [](std::string_view flag, bool given) {
        if (given) {
            throw UsageError(fmt::format("{} is for one song, not for a playlist", flag));
        }
    };
    refuse("--replay", !options.request.replay.empty());
    refuse("--audio", !options.request.audio.empty());
    refuse("--record", !options.record.empty());
    refuse("--result", !options.result.empty());
    refuse("--loop", options.loop);
    refuse("--watch", options.watch);
    refuse("--practice", options.practice);
}

std::vector<std::filesystem::path> listed_songs(const PlayCommandOptions& options) {
    charts::Diagnostics diagnostics;
    auto songs = app::songs_at(options.request.path, diagnostics, library::user_folders().songs());
    for (const std::string& path : options.more_paths) {
        std::ranges::move(app::songs_at(path_from_utf8(path), diagnostics, library::user_folders().songs()),
                          std::back_inserter(songs));
    }
    print_diagnostics(diagnostics.resolve());
    return songs;
}

void print_played(const stage::PlaySetup& setup, const stage::Outcome& outcome) {
    std::cout << fmt::format("{}\t{}\t{}\t{}\n", play::grade_of(outcome.result), outcome.result.tally.score,
                             printable(setup.chart().difficulty), printable(setup.song->title))
              << std::flush;
}

} // namespace

int run_playlist(const PlayCommandOptions& options) {
    refuse_flags_for_one_song(options);
    const std::vector<std::filesystem::path> songs = listed_songs(options);
    if (songs.empty()) {
        throw std::runtime_error(fmt::format("{} holds no chart", utf8_of(options.request.path)));
    }
    profile::Profile profile(library::user_folders(), options.overrides);
    print_diagnostics(profile.warnings());

    const bool no_fail = profile.in_force().no_fail;
    int status = exit_done;
    app::Playlist playlist{.load = open_setup, .shuffle = options.shuffle, .repeat = options.repeat};
    for (const std::filesystem::path& song : songs) {
        playlist.songs.emplace_back(options.request).path = song;
        playlist.songs.back().no_fail = no_fail;
    }
    playlist.on_skipped = [](const std::filesystem::path& path, const std::string& reason) {
        print_warning(fmt::format("skipped {}: {}", utf8_of(path), reason));
    };
    playlist.on_played = print_played;
    playlist.on_nothing_playable = [&status] {
        print_error("none of these songs can be played");
        status = exit_failed;
    };
    if (options.interlude_seconds) {
        playlist.interlude =
            std::chrono::round<std::chrono::milliseconds>(from_seconds(*options.interlude_seconds));
    }
    app::App shell(profile);
    shell.open<app::PlaylistScreen>(shell, profile, std::move(playlist));
    shell.run();
    return profile.has_unsaved_score ? exit_failed : status;
}

} // namespace tutti::cli
