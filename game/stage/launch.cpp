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

std::shared_ptr<const charts::Song> load_launched_song(const Launch& launch, const play::RuleSet* mode) {
    charts::LoadedSong loaded =
        charts::load_song(launch.file, {.mode = std::string(mode != nullptr ? mode->name : ""),
                                        .video_cache = launch.video_cache});
    if (!loaded.song && mode != nullptr) {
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
    std::optional<play::Replay> replay =
        play::read_replay(charts::Source(launch.replay, diagnostics), games::repertoire());
    if (!replay) {
        throw first_failure(diagnostics.resolve());
    }
    if (launch.replay_shift != SongTime::zero()) {
        replay->hash.clear();
        for (play::Input& input : replay->inputs) {
            input.time += launch.replay_shift;
        }
    }
    const play::RuleVersion rules =
        replay->rules.value_or(play::latest(*games::find_rules(launch.chart.rules)));
    return {.song = load_launched_song(launch, rules.set),
            .chart_index = launch.chart.index,
            .options = {.rules = rules,
                        .playfield = replay->playfield.value_or(games::game_of(rules->name).field()),
                        .rate = replay->rate.value_or(1),
                        .mirror = replay->mirror},
            .replay = std::make_shared<const play::Replay>(std::move(*replay)),
            .no_fail = true};
}

} // namespace

const play::RuleSet& rules_for(const profile::Settings& settings, std::string_view own) {
    const play::RuleSet* chosen = settings.choice_for(games::game_of(own)).rules;
    return chosen != nullptr ? *chosen : *games::find_rules(own);
}

library::ChartEntry as_played(const profile::Settings& settings, library::ChartEntry chart) {
    for (library::ChartMode& mode : chart.modes) {
        if (settings.mode != nullptr && settings.mode->name == mode.rules) {
            std::swap(chart.hash, mode.hash);
            std::swap(chart.identity, mode.identity);
            std::swap(chart.rules, mode.rules);
        }
    }
    return chart;
}

PlaySetup load_setup(const Launch& launch, const profile::Settings& settings) {
    if (!launch.replay.empty()) {
        return load_replay_setup(launch);
    }
    PlaySetup setup{.song = load_launched_song(launch, settings.mode),
                    .chart_index = launch.chart.index,
                    .no_fail = settings.no_fail};
    const profile::GameChoice& choice = settings.choice_for(games::game_of(launch.chart.rules));
    setup.options = {
        .rules = play::latest(rules_for(settings, setup.chart().rules)),
        .playfield =
            (choice.playfield != nullptr ? *choice.playfield : games::game_of(setup.chart().rules)).field(),
        .rate = settings.rate,
        .mirror = settings.mirror,
        .autoplay = settings.autoplay};
    return setup;
}

} // namespace tutti::stage
