#include "game/app/select/choices.h"

namespace tutti::app {

const play::RuleSet& rules_for(const profile::Settings& settings, std::string_view own) {
    const play::RuleSet* chosen = settings.of(games::game_of(own)).rules;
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

stage::PlayRequest with_options(stage::PlayRequest request, const profile::Settings& settings,
                                const library::ChartEntry& chart) {
    request.mode = games::find_rules(as_played(settings, chart).rules);
    request.playfield = settings.of(games::game_of(chart.rules)).playfield;
    request.rules = settings.of(games::game_of(request.mode->name)).rules;
    request.rate = settings.rate;
    request.mirror = settings.mirror;
    request.arrangement = stage::fresh_arrangement(settings.arrangement);
    request.autoplay = settings.autoplay;
    request.no_fail = settings.no_fail;
    return request;
}

} // namespace tutti::app
