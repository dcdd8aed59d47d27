#include "engine/base/replace_file.h"
#include "engine/base/text.h"
#include "engine/platform/thread_priority.h"
#include "game/app/results/results_export.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/cli/outputs.h"
#include "game/cli/progress_line.h"
#include "game/profile/skins.h"
#include "game/stage/export/export.h"
#include "game/stage/preferences.h"

#include <utility>

namespace tutti::cli {
namespace {

/// A rendering is the same on every machine, so it starts from the default settings, not the user's.
profile::Settings settings_for(const RenderOptions& options) {
    if (options.settings.empty()) {
        return options.overrides.over({});
    }
    if (std::error_code ignored; !std::filesystem::is_regular_file(options.settings, ignored)) {
        throw std::runtime_error("--settings: '" + utf8_of(options.settings) + "' is not a file");
    }
    const profile::SettingsFile file(options.settings);
    print_diagnostics(file.warnings());
    return options.overrides.over(file.settings());
}

/// A replay is judged as it was played, so that any part of it has the score, combo and life of its moment.
stage::Export part_to_render(const RenderOptions& options) {
    stage::PlayRequest request = options.request;
    if (request.replay.empty() || options.overview || options.results) {
        return {.setup = open_setup(request)};
    }
    const std::optional<std::string> from = std::exchange(request.from, std::nullopt);
    const std::optional<std::string> to = std::exchange(request.to, std::nullopt);
    stage::Export job{.setup = open_setup(request)};
    if (from) {
        job.from = stage::chosen_time(job.setup.chart(), "from", *from);
    }
    if (to) {
        job.to = stage::chosen_time(job.setup.chart(), "to", *to);
    }
    if (job.to && job.to <= job.shown_from()) {
        throw stage::WrongChoice("to", "the end must be later than the start");
    }
    return job;
}

stage::Export job_for(const RenderOptions& options) {
    const profile::Settings settings = settings_for(options);
    stage::Export job = part_to_render(options);
    job.setup.options.autoplay = !job.setup.replay;
    job.look = profile::look_with_skin(settings, library::user_folders().data, job.setup.playfield());
    job.volumes = stage::volumes_from(settings);
    job.size = options.size.value_or(job.size);
    job.fps = options.fps.value_or(job.fps);
    job.file = options.output;
    job.chart_offset = from_seconds(options.chart_offset_ms.value_or(0) / 1000);
    job.warn = print_warning;
    return job;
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
    if (options.low_priority) {
        engine::give_way();
    }
    stage::Export job = job_for(options);
    check_outputs(
        {{"--settings", options.settings}, {"-o", options.output}, {"--progress", options.progress}},
        *job.setup.song, options.request);
    if (options.overview) {
        stage::export_overview(job, options.size);
        return exit_done;
    }
    if (options.results) {
        app::export_results(job);
        return exit_done;
    }
    if (kind == ".png") {
        const charts::Chart& chart = job.setup.chart();
        const SongTime first_note = job.shown_from().value_or(chart.notes->summary().first);
        stage::export_png(job, options.at ? stage::chosen_time(chart, "at", *options.at) : first_note);
        return exit_done;
    }
    ProgressLine line("Rendering");
    job.progress = [&line, &file = options.progress, told = -1](double done) mutable {
        line.update(done);
        if (const auto percent = static_cast<int>(done * 100); !file.empty() && percent != told) {
            // Never worth the rendering: the next percent tries again.
            const Problem problem = replace_file(file, std::to_string(percent) + '\n', Durability::relaxed);
            if (problem && told < 0) {
                print_warning(*problem);
            }
            told = percent;
        }
    };
    kind == ".wav" ? stage::export_wav(job) : stage::export_mp4(job);
    return exit_done;
}

} // namespace tutti::cli
