#include "game/app/results/saved_results.h"

#include "game/app/clip/clip_screen.h"
#include "game/app/play/round.h"
#include "game/app/results/results_screen.h"
#include "game/stage/take.h"

#include <fmt/format.h>

#include <utility>

namespace tutti::app {
namespace {

/// With the score's replay, unless that is lost or damaged.
stage::PlaySetup setup_of(const profile::SavedScore& saved, const stage::PlayRequest& where) {
    stage::PlayRequest request{.path = where.path,
                               .chart = where.chart,
                               .no_fail = saved.no_fail,
                               .replay = saved.replay,
                               .scores = where.scores,
                               .audio = where.audio,
                               .video_cache = where.video_cache,
                               .base_game = where.base_game};
    try {
        return stage::load_setup(request);
    } catch (const stage::Unreadable&) {
        request.replay.clear();
        request.rules = saved.result.rules.set;
        request.mode = &games::game_of(request.rules->name).rule_sets.front();
        request.rate = saved.rate;
        request.mirror = saved.mirror;
        request.arrangement = saved.arrangement;
        return stage::load_setup(request);
    }
}

/// The best as it stood on the day.
std::optional<profile::PersonalBest> best_before(const profile::SavedScore& saved,
                                                 const profile::ScoreStore& scores) {
    profile::PersonalBests earlier;
    for (const profile::SavedScore& other : scores.list(saved.chart.key).value) {
        if (other.replay == saved.replay) {
            break;
        }
        earlier.add(other);
    }
    const auto best = earlier.find(saved.chart.key, saved.result.rules, saved.rate, saved.arrangement.kind);
    return best && !best->earlier_rules ? best : std::nullopt;
}

Report report_of(const profile::SavedScore& saved, stage::PlaySetup setup,
                 const profile::ScoreStore& scores) {
    Report report{.setup = std::move(setup),
                  .result = saved.result,
                  .previous_best = best_before(saved, scores),
                  .date = saved.date};
    report.replay = report.setup.replay;
    report.is_new_best =
        !saved.result.tally.failed &&
        (!report.previous_best || profile::PersonalBest::of(saved.result).beats(*report.previous_best));
    if (report.result.history.empty() && report.setup.replay) {
        play::Result judged = stage::Take(report.setup).conclude(stage::Outcome::Ending::completed).result;
        report.result.timing = judged.timing;
        report.result.history = std::move(judged.history);
    }
    return report;
}

} // namespace

bool open_saved_results(ui::Shell& shell, profile::Profile& profile, const profile::SavedScore& saved,
                        const stage::PlayRequest& request) {
    const auto reporting_failure = [&shell](const auto& work) {
        try {
            work();
            return true;
        } catch (const std::exception& error) {
            shell.notify(fmt::format("Cannot open this score: {}", error.what()));
            return false;
        }
    };
    return reporting_failure([&] {
        Report report = report_of(saved, setup_of(saved, request), profile.scores());
        ResultActions actions{.leave = [] {}, .clip = clip_opener(shell, profile, report)};
        if (report.setup.replay) {
            actions.retry = [&shell, &profile, reporting_failure, setup = report.setup] {
                reporting_failure([&] { open_round(shell, profile, setup, {}); });
            };
        }
        shell.open<ResultsScreen>(shell, std::move(report), std::move(actions), profile.in_force().look);
    });
}

} // namespace tutti::app
