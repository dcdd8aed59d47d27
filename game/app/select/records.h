#pragma once

#include "game/library/songs/search.h"
#include "game/profile/scores/personal_bests.h"
#include "game/profile/settings/settings.h"

#include <optional>
#include <span>

namespace tutti::app {

/// The player's bests on the library's charts, as those would be played with the present options.
struct Records {
    profile::PersonalBests bests;
    /// A copy, as rows are drawn while another screen may change the settings.
    profile::Settings settings;

    /// False if the chart has no score under any options. Quick.
    bool may_have(const library::ChartEntry& chart) const;
    std::optional<profile::PersonalBest> best_on(const library::ChartEntry& chart) const;
    /// The place of the best among a chart's scores.
    std::optional<std::size_t> best_among(std::span<const profile::SavedScore> scores,
                                          const library::ChartEntry& chart) const;
    play::Lamp lamp_on(const library::ChartEntry& chart) const;
    library::Standing standing_on(const library::ChartEntry& chart) const;
};

} // namespace tutti::app
