#include "game/app/play/round.h"

#include "engine/base/text.h"
#include "game/app/clip/clip_screen.h"
#include "game/app/play/fail_menu.h"
#include "game/app/results/results_screen.h"
#include "game/stage/preferences.h"

#include <functional>
#include <iostream>
#include <set>

namespace tutti::app {
namespace {

void show_results(ui::Shell& shell, profile::Profile& profile, PlayScreen& play) {
    ResultActions actions{.retry = [&play] { play.retry(); },
                          .leave = [&shell, &play] { shell.close(play); },
                          .clip = clip_opener(shell, profile, play.report())};
    if (play.stage().setup().is_live()) {
        actions.shift_chart = [&shell, &profile, &play](SongTime later) {
            stage::Preferences preferences = play.stage().preferences();
            preferences.chart_offset += later;
            play.stage().set_preferences(std::move(preferences));
            stage::remember(shell, profile, play.stage());
        };
    }
    shell.open<ResultsScreen>(shell, play.report(), std::move(actions), play.stage().preferences().look);
}

/// Saves the score of a play that a person played through, or tried and failed, and says how it stands.
Report file_report(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup,
                   const stage::Outcome& outcome) {
    Report report{setup, outcome.result, std::make_shared<const play::Replay>(outcome.replay)};
    const bool failed_trying =
        outcome.ending == stage::Outcome::Ending::failed && outcome.result.timing.hits > 0;
    if (!setup.is_live() || !(outcome.played_through || failed_trying)) {
        return report;
    }
    const profile::SaveOutcome saved =
        profile.scores().save(profile::played_chart(*setup.song, setup.written_chart(), setup.path),
                              outcome.result, outcome.replay);
    // The window may be closing.
    for (const auto& [level, message] :
         {std::pair("warning", saved.notice), std::pair("error", saved.problem)}) {
        if (message) {
            shell.notify(*message);
            std::cerr << "tutti: " << level << ": " << printable(*message) << '\n';
        }
    }
    report.is_unsaved = saved.problem.has_value();
    profile.has_unsaved_score |= report.is_unsaved;
    report.previous_best = saved.previous_best;
    report.is_new_best = saved.is_new_best && !outcome.result.tally.failed;
    return report;
}

/// Passes on each of a stage's warnings once.
std::function<void(const stage::Stage&)> warning_teller(std::function<void(const std::string&)> tell) {
    return [tell = std::move(tell),
            told = std::make_shared<std::set<std::string>>()](const stage::Stage& stage) {
        for (const std::string& warning : stage.warnings()) {
            if (tell && told->insert(warning).second) {
                tell(warning);
            }
        }
    };
}

bool opens_on_card(const playfields::Look& look) {
    return !look.key_colour && look.hud != playfields::HudMode::off;
}

} // namespace

void once_read(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup, bool single_take,
               Reader reader) {
    if (!setup.song->is_glimpse) {
        reader.done(setup);
        return;
    }
    const stage::Preferences preferences = stage::preferences_for(profile, setup);
    shell.open<ReadingScreen>(shell, setup, preferences, !single_take && opens_on_card(preferences.look),
                              std::move(reader));
}

PlayHooks saving_hooks(ui::Shell& shell, profile::Profile& profile) {
    return {.settled = std::bind_front(file_report, std::ref(shell), std::ref(profile)),
            .adjusted = std::bind_front(stage::remember, std::ref(shell), std::ref(profile))};
}

PlayScreen& open_round(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup,
                       RoundOptions options) {
    const bool loop = options.loop;
    const bool may_have_card = !options.single_take && !options.follows_reading;
    const auto warn = warning_teller(options.on_warning);
    PlayHooks hooks = saving_hooks(shell, profile);
    hooks.ended = [&shell, &profile, warn, round = std::move(options)](PlayScreen& play,
                                                                       const stage::Outcome& outcome) {
        // A background's faults are known only once it has been due.
        warn(play.stage());
        if (round.on_outcome) {
            round.on_outcome(outcome);
        }
        if (outcome.ending == stage::Outcome::Ending::restarted) {
            return;
        }
        if (round.single_take || outcome.ending == stage::Outcome::Ending::abandoned) {
            shell.close(play);
        } else if (outcome.ending == stage::Outcome::Ending::failed) {
            open_fail_menu(shell, play);
        } else {
            show_results(shell, profile, play);
        }
    };
    auto& screen =
        shell.open<PlayScreen>(shell, setup, stage::preferences_for(profile, setup), std::move(hooks), loop);
    if (may_have_card && opens_on_card(screen.stage().preferences().look)) {
        screen.open_on_card();
    }
    warn(screen.stage());
    return screen;
}

} // namespace tutti::app
