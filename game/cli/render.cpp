#include "engine/base/text.h"
#include "game/app/results/results_export.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/cli/outputs.h"
#include "game/cli/progress_line.h"
#include "game/stage/export/export.h"
#include "game/stage/preferences.h"

namespace tutti::cli {
namespace {

/// A rendering is the same on every machine, so it starts from the default settings, not the user's.
stage::Export job_for(const RenderOptions& options, stage::PlaySetup setup) {
    const profile::Settings settings = options.overrides.over({});
    setup.options.autoplay = !setup.replay;
    const games::Game& playfield = setup.playfield();
    return {.setup = std::move(setup),
            .look = settings.look_on(playfield),
            .volumes = stage::volumes_from(settings),
            .size = options.size.value_or(stage::Export{}.size),
            .fps = options.fps.value_or(stage::Export{}.fps),
            .file = options.output,
            .warn = print_warning};
}

} // namespace

int run_render(const RenderOptions& options) {
    const std::string kind = to_lower(utf8_of(options.output.extension()));
    if (kind != ".png" && kind != ".wav" && kind != ".mp4") {
        throw UsageError("-o: the file's name must end in .png, .wav or .mp4");
    }
    if (options.at && kind != ".png") {
        throw UsageError("--at is for a .png; use --from and --to for a part of a song");
    }
    if ((options.overview || options.results) && kind != ".png") {
        throw UsageError(std::string(options.overview ? "--overview" : "--results") + " is for a .png");
    }
    stage::Export job = job_for(options, open_setup(options.request));
    check_outputs({{"-o", options.output}}, *job.setup.song, options.request);
    if (options.overview) {
        stage::export_overview(job, options.size);
        return exit_done;
    }
    if (options.results) {
        app::export_results(job);
        return exit_done;
    }
    job.setup = stage::joining_replay(std::move(job.setup));
    if (kind == ".png") {
        const charts::Chart& chart = job.setup.chart();
        const SongTime first_note = job.setup.shown_from().value_or(chart.notes->summary().first);
        stage::export_png(job, options.at ? stage::chosen_time(chart, "at", *options.at) : first_note);
        return exit_done;
    }
    ProgressLine line("Rendering");
    job.progress = [&line](double done) { line.update(done); };
    kind == ".wav" ? stage::export_wav(job) : stage::export_mp4(job);
    return exit_done;
}

} // namespace tutti::cli
