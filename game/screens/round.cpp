#include "game/screens/round.h"

#include "charts/chart_hash.h"
#include "game/playfields/theme.h"
#include "game/screens/results/results_screen.h"
#include "game/screens/widgets/dialog.h"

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
    app.open<ResultsScreen>(app, std::move(report), std::move(actions));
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
                                        .deaf_for = std::chrono::milliseconds(500)});
}

} // namespace

PlayScreen& open_round(App& app, Profile& profile, const PlaySetup& setup, RoundOptions options) {
    const bool loop = options.loop;
    PlayHooks hooks;
    hooks.adjusted = [&app, &profile](const Stage& stage) { profile.remember(app, stage); };
    hooks.ended = [&app, &profile, round = std::move(options)](PlayScreen& play, const Outcome& outcome) {
        Report report = file_report(app, profile, play.stage().setup(), outcome, round.path);
        if (round.on_outcome) {
            round.on_outcome(outcome);
        }
        if (round.single_take || outcome.ending == Outcome::Ending::abandoned) {
            app.close(play);
        } else if (outcome.ending == Outcome::Ending::failed) {
            show_game_over(app, play);
        } else {
            show_results(app, profile, play, std::move(report));
        }
    };
    return app.open<PlayScreen>(app, setup, profile.preferences_for(setup, app.playback().status().device),
                                std::move(hooks), loop);
}

Report file_report(App& app, const Profile& profile, const PlaySetup& setup, const Outcome& outcome,
                   const std::filesystem::path& path) {
    Report report{setup, outcome.result};
    if (!setup.is_live() || outcome.ending != Outcome::Ending::completed) {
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
