#include "game/app/select/records.h"

#include "game/app/select/choices.h"

#include <algorithm>

namespace tutti::app {
namespace {

std::optional<profile::PersonalBest> best_as_played(const profile::PersonalBests& bests,
                                                    const library::ChartEntry& chart,
                                                    const profile::Settings& settings) {
    const library::ChartMode played = as_played(settings, chart);
    return bests.find({played.hash, played.identity}, play::latest(rules_for(settings, played.rules)),
                      std::max(settings.rate, 1.0), settings.arrangement);
}

} // namespace

bool Records::may_have(const library::ChartEntry& chart) const {
    const auto is_known = [this](const auto& form) { return bests.may_have(form.hash, form.identity); };
    return (is_known(chart) || std::ranges::any_of(chart.modes, is_known)) && !chart.hash.empty();
}

std::optional<profile::PersonalBest> Records::best_on(const library::ChartEntry& chart) const {
    return may_have(chart) ? best_as_played(bests, chart, settings) : std::nullopt;
}

std::optional<std::size_t> Records::best_among(std::span<const profile::SavedScore> scores,
                                               const library::ChartEntry& chart) const {
    profile::PersonalBests among;
    for (const profile::SavedScore& score : scores) {
        among.add(score);
    }
    const std::optional<profile::PersonalBest> best = best_as_played(among, chart, settings);
    return best ? std::optional(best->place) : std::nullopt;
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
