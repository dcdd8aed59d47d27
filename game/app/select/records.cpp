#include "game/app/select/records.h"

#include "game/app/select/choices.h"

#include <algorithm>

namespace tutti::app {

bool Records::may_have(const library::ChartEntry& chart) const {
    const auto is_known = [this](const auto& form) { return bests.may_have(form.hash, form.identity); };
    return (is_known(chart) || std::ranges::any_of(chart.modes, is_known)) && !chart.hash.empty();
}

std::optional<profile::PersonalBest> Records::best_on(const library::ChartEntry& chart) const {
    if (!may_have(chart)) {
        return std::nullopt;
    }
    const library::ChartMode played = as_played(settings, chart);
    return bests.find({played.hash, played.identity}, play::latest(rules_for(settings, played.rules)),
                      std::max(settings.rate, 1.0), settings.arrangement);
}

play::Lamp Records::lamp_on(const library::ChartEntry& chart) const {
    const std::optional<profile::PersonalBest> best = best_on(chart);
    return best ? best->lamp : play::Lamp::none;
}

library::Standing Records::standing_on(const library::ChartEntry& chart) const {
    static_assert(static_cast<int>(play::Lamp::all_perfect) ==
                  static_cast<int>(library::Standing::all_perfect));
    return static_cast<library::Standing>(lamp_on(chart));
}

} // namespace tutti::app
