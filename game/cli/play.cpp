#include "engine/base/replace_file.h"
#include "engine/base/same_file.h"
#include "game/app/app.h"
#include "game/app/play/round.h"
#include "game/app/playlist/playlist_paths.h"
#include "game/app/practice/practice_screen.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/cli/outputs.h"
#include "game/play/result_json.h"

#include <sstream>

namespace tutti::cli {
namespace {

std::string result_text(const play::Result& result, const ui::Performance& performance) {
    std::ostringstream text;
    {
        JsonWriter json(text);
        json.object([&] {
            play::write_result_fields(json, result);
            json.key("performance").object([&] {
                json.field("frames", performance.frames);
                json.field("frame_ms_p50", performance.frame_ms_p50);
                json.field("frame_ms_p99", performance.frame_ms_p99);
                json.field("poll_gap_ms_p99", performance.poll_gap_ms_p99);
                json.field("first_frame_ms", performance.first_frame_ms);
                json.field("audio_underruns", performance.audio_underruns);
                json.field("cpu_ms_per_frame", performance.cpu_ms_per_frame);
            });
        });
    }
    return text.str();
}

/// Returns whether it could.
bool write_output(const std::filesystem::path& file, const std::string& text) {
    const Problem problem = replace_file(file, text);
    if (problem) {
        print_error(*problem);
    }
    return !problem;
}

/// A song that has mistakes is watched all the same, and then only its folder is known.
charts::Song song_to_watch(const stage::PlayRequest& request) {
    const std::filesystem::path path = absolute_path(request.path);
    return charts::load_song(path, {.skips_broken_files = true, .pacing = {.glimpse = true}})
        .song.value_or(
            charts::Song{.folder = std::filesystem::is_directory(path) ? path : path.parent_path()});
}

bool has_outputs(const PlayCommandOptions& options) {
    return !options.result.empty() || !options.record.empty();
}

using OutputWriter = std::function<void(const stage::Outcome&)>;

void play_round(ui::Shell& shell, profile::Profile& profile, stage::PlaySetup setup,
                const PlayCommandOptions& options, const OutputWriter& write_outputs, bool follows_reading) {
    setup.no_fail = setup.no_fail || profile.in_force().no_fail;
    app::PlayScreen& play = app::open_round(shell, profile, stage::joining_replay(std::move(setup)),
                                            {.loop = options.loop,
                                             .single_take = !options.result.empty(),
                                             .follows_reading = follows_reading,
                                             .on_outcome = write_outputs,
                                             .on_warning = print_warning});
    if (play.stage().audio().is_silent()) {
        print_warning("no music found: playing to a metronome");
    }
}

/// With no setup, it watches the chart's files.
void practise(ui::Shell& shell, profile::Profile& profile, const std::optional<stage::PlaySetup>& setup,
              const PlayCommandOptions& options, const OutputWriter& write_outputs) {
    app::PracticeOptions practice =
        setup ? app::PracticeOptions{.read = [setup] { return app::Reading{setup}; }}
              : watching(options.request);
    practice.loop = options.loop;
    practice.single_take = !options.result.empty();
    if (has_outputs(options)) {
        practice.on_outcome = write_outputs;
    }
    shell.open<app::PracticeScreen>(shell, profile, std::move(practice));
}

} // namespace

int run_play(const PlayCommandOptions& options) {
    // A folder that is watched may not have its chart yet.
    if (!options.more_paths.empty() || options.shuffle || options.repeat || options.interlude_seconds ||
        (!options.watch && app::is_song_list(options.request.path))) {
        return run_playlist(options);
    }
    stage::PlayRequest request = options.request;
    request.pacing.glimpse = true;
    const auto setup = options.watch ? std::nullopt : std::optional(open_setup(request));
    if (has_outputs(options)) {
        check_outputs({{"--result", options.result}, {"--record", options.record}},
                      setup ? *setup->song : song_to_watch(options.request), options.request);
    }
    profile::Profile profile(library::user_folders(), options.overrides);
    print_diagnostics(profile.warnings());

    bool written = true;
    app::App shell(profile);
    const auto write_outputs = [&](const stage::Outcome& outcome) {
        if (!options.result.empty()) {
            written &= write_output(options.result, result_text(outcome.result, shell.performance()));
        }
        if (!options.record.empty()) {
            written &= write_output(options.record, play::write_replay(outcome.replay));
        }
    };
    bool is_read = false;
    const auto open = [&](const std::optional<stage::PlaySetup>& whole) {
        is_read = true;
        if (whole && !options.practice) {
            play_round(shell, profile, *whole, options, write_outputs, setup->song->is_glimpse);
        } else {
            practise(shell, profile, whole, options, write_outputs);
        }
    };
    if (setup) {
        app::once_read(shell, profile, *setup, options.practice || !options.result.empty(),
                       {request, open_setup, open, [](const std::exception&) { throw; }});
    } else {
        open(std::nullopt);
    }
    shell.run();
    if (!is_read && has_outputs(options)) {
        throw std::runtime_error("the window was closed before the chart was read, so nothing is written");
    }
    return written && !profile.has_unsaved_score ? exit_done : exit_failed;
}

} // namespace tutti::cli
