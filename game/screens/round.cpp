#include "game/screens/round.h"

#include "charts/chart_hash.h"
#include "game/playfields/theme.h"
#include "game/screens/results/results_screen.h"
#include "game/screens/widgets/dialog.h"

#include <set>

namespace tutti::screens {
namespace {

void show_results(App& app, Profile& profile, PlayScreen& play, Report report) {
    ResultActions actions{.retry = [&play] { play.retry(); }, .leave = [&app, &play] { app.close(play); }};
    if (report.setup.is_live()) {
        actions.shift_chart = [&app, &profile, &play](SongTime later) {
            Preferences preferences = play.stage().preferences();
            preferences.chart_offset += later;
            play.stage().set_preferences(std::move(preferences));
            profile.remember(app, play.stage());
        };
    }
    app.open<ResultsScreen>(app, std::move(report), std::move(actions),
                            play.stage().preferences().look.key_colour);
}

void show_game_over(App& app, PlayScreen& play) {
    const auto retry = [&app, &play](bool no_fail) {
        return [&app, &play, no_fail] {
            app.close_above(play);
            play.retry(no_fail);
        };
    };
    const auto quit = [&app, &play] { app.close(play); };
    app.chime(Effect::game_over);
    app.open<Dialog>(app, DialogContent{.title = "Game over",
                                        .title_colour = playfields::theme::coral,
                                        .detail = play.stage().setup().song->title,
                                        .options = {{.label = "Retry", .accept = retry(false)},
                                                    {.label = "Retry with no-fail", .accept = retry(true)},
                                                    {.label = "Quit", .accept = quit}},
                                        .back = quit,
                                        .deaf_for = std::chrono::milliseconds(500),
                                        .dims_below = !play.stage().preferences().look.key_colour});
}

/// Passes on each of a stage's warnings once.
std::function<void(const Stage&)> warning_teller(std::function<void(const std::string&)> tell) {
    return [tell = std::move(tell), told = std::make_shared<std::set<std::string>>()](const Stage& stage) {
        for (const std::string& warning : stage.warnings()) {
            if (tell && told->insert(warning).second) {
                tell(warning);
            }
        }
    };
}

} // namespace

PlayScreen& open_round(App& app, Profile& profile, const PlaySetup& setup, RoundOptions options) {
    const bool loop = options.loop;
    const auto warn = warning_teller(options.on_warning);
    PlayHooks hooks;
    hooks.adjusted = [&app, &profile](const Stage& stage) { profile.remember(app, stage); };
    hooks.ended = [&app, &profile, warn, round = std::move(options)](PlayScreen& play,
                                                                     const Outcome& outcome) {
        // A background's faults are known only once it has been due.
        warn(play.stage());
        Report report = file_report(app, profile, play.stage().setup(), outcome, round.path);
        if (round.on_outcome) {
            round.on_outcome(outcome);
        }
        if (outcome.ending == Outcome::Ending::restarted) {
            return;
        }
        if (round.single_take || outcome.ending == Outcome::Ending::abandoned) {
            app.close(play);
        } else if (outcome.ending == Outcome::Ending::failed) {
            show_game_over(app, play);
        } else {
            show_results(app, profile, play, std::move(report));
        }
    };
    auto& screen = app.open<PlayScreen>(app, setup, profile.preferences_for(setup), std::move(hooks), loop);
    warn(screen.stage());
    return screen;
}

Report file_report(App& app, const Profile& profile, const PlaySetup& setup, const Outcome& outcome,
                   const std::filesystem::path& path) {
    Report report{setup, outcome.result};
    if (!setup.is_live() || !outcome.played_through) {
        return report;
    }
    const library::PlayedChart played{charts::hash_of(setup.chart()), setup.song->title, setup.song->artist,
                                      setup.chart().difficulty, path};
    const library::SaveOutcome saved = profile.scores().save(played, outcome.result, outcome.replay);
    if (saved.problem) {
        app.notify(*saved.problem);
    }
    report.previous_best = saved.previous_best;
    report.is_new_best = saved.is_new_best;
    return report;
}

} // namespace tutti::screens
