#include "game/stage/launch.h"

#include "charts/load.h"
#include "charts/replace_music.h"
#include "engine/base/text.h"

#include <fmt/core.h>

namespace tutti::stage {
namespace {

std::runtime_error first_failure(const std::vector<charts::Diagnostic>& diagnostics) {
    const auto error = std::ranges::find(diagnostics, charts::Severity::error, &charts::Diagnostic::severity);
    return std::runtime_error(
        error == diagnostics.end()
            ? "it could not be read"
            : fmt::format("{}, line {}: {}", utf8_of(error->file.filename()), error->line, error->message));
}

std::shared_ptr<const charts::Song> load_launched_song(const Launch& launch,
                                                       std::optional<charts::PlayfieldKind> mode) {
    charts::LoadedSong loaded =
        charts::load_song(launch.file, {.playfield = mode, .video_cache = launch.video_cache});
    if (!loaded.song && mode) {
        // A chart with more lanes than the mode has keeps its own.
        loaded = charts::load_song(launch.file, {.video_cache = launch.video_cache});
    }
    if (!loaded.song) {
        throw first_failure(loaded.diagnostics);
    }
    if (launch.chart.index >= loaded.song->charts.size()) {
        throw std::runtime_error("the file no longer has this chart");
    }
    if (!launch.attached_audio.empty()) {
        charts::replace_music(loaded.song->charts[launch.chart.index], launch.attached_audio);
    }
    return std::make_shared<const charts::Song>(std::move(*loaded.song));
}

PlaySetup load_replay_setup(const Launch& launch) {
    charts::Diagnostics diagnostics;
    std::optional<play::Replay> replay = play::read_replay(charts::Source(launch.replay, diagnostics));
    if (!replay) {
        throw first_failure(diagnostics.resolve());
    }
    const charts::RulesKind rules = replay->rules.value_or(launch.chart.rules);
    return {.song = load_launched_song(launch, charts::game_of(rules)),
            .chart_index = launch.chart.index,
            .options = {.rules = rules,
                        .playfield = replay->playfield.value_or(launch.chart.playfield),
                        .rate = replay->rate.value_or(1),
                        .mirror = replay->mirror},
            .replay = std::make_shared<const play::Replay>(std::move(*replay)),
            .no_fail = true};
}

} // namespace

charts::RulesKind rules_for(const profile::Settings& settings, charts::RulesKind own) {
    return settings.choice_for(charts::game_of(own)).rules.value_or(own);
}

library::ChartEntry as_played(const profile::Settings& settings, library::ChartEntry chart) {
    if (const auto mode = settings.livesim_mode;
        mode && mode != chart.playfield && !chart.other_mode_hash.empty()) {
        std::swap(chart.hash, chart.other_mode_hash);
        chart.playfield = *mode;
        chart.rules =
            mode == charts::PlayfieldKind::sif ? charts::RulesKind::sif : charts::RulesKind::bandori;
    }
    return chart;
}

PlaySetup load_setup(const Launch& launch, const profile::Settings& settings) {
    if (!launch.replay.empty()) {
        return load_replay_setup(launch);
    }
    PlaySetup setup{.song = load_launched_song(launch, settings.livesim_mode),
                    .chart_index = launch.chart.index,
                    .no_fail = settings.no_fail};
    const profile::GameChoice& choice = settings.choice_for(charts::game_of(launch.chart.rules));
    setup.options = {.rules = rules_for(settings, setup.chart().rules),
                     .playfield = choice.playfield.value_or(setup.chart().playfield),
                     .rate = settings.rate,
                     .mirror = settings.mirror,
                     .autoplay = settings.autoplay};
    return setup;
}

} // namespace tutti::stage
