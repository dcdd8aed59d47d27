#include "game/cli/playlist.h"

#include "engine/base/text.h"
#include "game/app/app.h"
#include "game/app/playlist/playlist.h"
#include "game/app/playlist/playlist_paths.h"
#include "game/cli/exit_status.h"
#include "game/cli/open_song.h"
#include "game/cli/play.h"
#include "game/profile/profile.h"

#include <fmt/core.h>

#include <iostream>

namespace tutti::cli {
namespace {

void refuse_flags_for_one_song(const PlayCommandOptions& options) {
    const auto refuse = [](std::string_view flag, bool given) {
        if (given) {
            throw UsageError(fmt::format("{} is for one song, not for a playlist", flag));
        }
    };
    refuse("--replay", options.play.replay.has_value());
    refuse("--audio", options.play.audio.has_value());
    refuse("--record", options.record.has_value());
    refuse("--result", options.result.has_value());
    refuse("--loop", options.loop);
    refuse("--watch", options.watch);
    refuse("--practice", options.practice);
}

std::vector<std::filesystem::path> listed_songs(const PlayCommandOptions& options) {
    charts::Diagnostics diagnostics;
    auto songs =
        app::songs_at(path_from_utf8(options.play.path), diagnostics, library::user_folders().songs());
    for (const std::string& path : options.playlist.more_paths) {
        std::ranges::move(app::songs_at(path_from_utf8(path), diagnostics, library::user_folders().songs()),
                          std::back_inserter(songs));
    }
    print_diagnostics(diagnostics.resolve());
    return songs;
}

stage::PlaySetup load_listed(PlayFlags flags, const std::filesystem::path& path) {
    flags.path = utf8_of(path);
    std::optional<PlayRequest> request = resolve_play(flags);
    if (!request) {
        throw std::runtime_error("it cannot be read");
    }
    return setup_of(std::move(*request));
}

void print_played(const stage::PlaySetup& setup, const stage::Outcome& outcome) {
    std::cout << fmt::format("{}\t{}\t{}\t{}\n", play::grade_of(outcome.result), outcome.result.tally.score,
                             printable(setup.chart().difficulty), printable(setup.song->title))
              << std::flush;
}

} // namespace

bool asks_for_playlist(const PlayCommandOptions& options) {
    const PlaylistFlags& flags = options.playlist;
    // A folder that is watched may not have its chart yet.
    return !flags.more_paths.empty() || flags.shuffle || flags.repeat ||
           (!options.watch && app::is_song_list(path_from_utf8(options.play.path)));
}

int run_playlist(const PlayCommandOptions& options) {
    refuse_flags_for_one_song(options);
    const std::vector<std::filesystem::path> songs = listed_songs(options);
    if (songs.empty()) {
        throw std::runtime_error(fmt::format("{} holds no chart", options.play.path));
    }
    profile::Profile profile(library::user_folders(),
                             [&](profile::Settings& settings) { override_settings(settings, options); });
    print_diagnostics(profile.warnings());
    PlayFlags flags = options.play;
    flags.no_fail = profile.in_force().no_fail;

    int status = exit_done;
    app::Playlist playlist{.paths = songs,
                           .load = [&](std::size_t index) { return load_listed(flags, songs[index]); },
                           .shuffle = options.playlist.shuffle,
                           .repeat = options.playlist.repeat,
                           .on_skipped =
                               [](const std::filesystem::path& path, const std::string& reason) {
                                   print_warning(fmt::format("skipped {}: {}", utf8_of(path), reason));
                               },
                           .on_played = print_played,
                           .on_nothing_playable =
                               [&status] {
                                   print_error("none of these songs can be played");
                                   status = exit_failed;
                               }};
    if (options.playlist.interlude) {
        playlist.interlude =
            std::chrono::round<std::chrono::milliseconds>(from_seconds(*options.playlist.interlude));
    }
    app::App shell(profile);
    app::open_playlist(shell, profile, std::move(playlist));
    shell.run();
    return profile.has_unsaved_score ? exit_failed : status;
}

} // namespace tutti::cli
