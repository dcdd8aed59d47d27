#include "game/cli/play.h"

#include "charts/text.h"
#include "game/cli/exit_status.h"
#include "game/cli/open_song.h"
#include "game/cli/watch.h"
#include "game/library/storage/replace_file.h"
#include "game/play/result_json.h"
#include "game/screens/round.h"

#include <sstream>

namespace tutti::cli {
namespace {

std::string result_text(const play::Result& result, const screens::Performance& performance) {
    std::ostringstream text;
    {
        charts::JsonWriter json(text);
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
bool write_output(const std::string& name, const std::string& text) {
    const library::Problem problem = library::replace_file(charts::path_from_utf8(name), text);
    if (problem) {
        print_error(*problem);
    }
    return !problem;
}

using OutputWriter = std::function<void(const screens::Outcome&)>;

void play_round(screens::App& app, screens::Profile& profile, screens::PlaySetup setup,
                const PlayCommandOptions& options, const OutputWriter& write_outputs) {
    setup.no_fail = setup.no_fail || profile.in_force().no_fail;
    screens::PlayScreen& play = screens::open_round(app, profile, setup,
                                                    {.path = charts::path_from_utf8(options.play.path),
                                                     .loop = options.loop,
                                                     .single_take = options.result.has_value(),
                                                     .on_outcome = write_outputs,
                                                     .on_warning = print_warning});
    if (play.stage().audio().is_silent()) {
        print_warning("no music found: playing to a metronome");
    }
    app.run();
}

/// With no setup, it watches the chart's files.
void practise(screens::App& app, screens::Profile& profile, const std::optional<screens::PlaySetup>& setup,
              const PlayCommandOptions& options, const OutputWriter& write_outputs) {
    screens::PracticeOptions practice =
        setup ? screens::PracticeOptions{.read = [setup] { return screens::Reading{setup}; }}
              : watching(options.play);
    practice.loop = options.loop;
    practice.single_take = options.result.has_value();
    if (options.result || options.record) {
        practice.on_outcome = write_outputs;
    }
    screens::open_practice(app, profile, std::move(practice));
    app.run();
}

} // namespace

void override_settings(library::Settings& settings, const PlayCommandOptions& options) {
    override_settings(settings, options.play);
    override_settings(settings, options.view);
    override_settings(settings, options.window);
}

int run_play(const PlayCommandOptions& options) {
    if (asks_for_playlist(options)) {
        return run_playlist(options);
    }
    std::optional<screens::PlaySetup> setup;
    if (!options.watch) {
        std::optional<PlayRequest> request = resolve_play(options.play);
        if (!request) {
            return exit_failed;
        }
        setup = setup_of(std::move(*request));
    }
    screens::Profile profile(library::user_folders(),
                             [&](library::Settings& settings) { override_settings(settings, options); });
    print_diagnostics(profile.warnings());

    bool written = true;
    screens::App app(profile.app_options());
    const auto write_outputs = [&](const screens::Outcome& outcome) {
        if (options.result) {
            written &= write_output(*options.result, result_text(outcome.result, app.performance()));
        }
        if (options.record) {
            written &= write_output(*options.record, play::write_replay(outcome.replay));
        }
    };
    if (setup && !options.practice) {
        play_round(app, profile, *setup, options, write_outputs);
    } else {
        practise(app, profile, setup, options, write_outputs);
    }
    return written ? exit_done : exit_failed;
}

} // namespace tutti::cli
