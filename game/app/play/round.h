#pragma once

#include "game/app/play/play_screen.h"
#include "game/app/results/result_card.h"
#include "game/profile/profile.h"

namespace tutti::app {

struct RoundOptions {
    bool loop = false;
    /// Close when the take ends, with no results or game-over screen.
    bool single_take = false;
    /// Hears of every take that ends, however it does.
    std::function<void(const stage::Outcome&)> on_outcome;
    /// Hears of each fault in the chart's sound and pictures once: at the start, or when a take ends.
    std::function<void(const std::string&)> on_warning;
};

/// Opens a play with all that follows it: the saved score, the results or the game-over screen, and retries.
/// It closes when the player leaves. Throws as `Stage` does.
PlayScreen& open_round(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup,
                       RoundOptions options);

/// Saves the score of a play that a person played through, and says how it stands.
Report file_report(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup,
                   const stage::Outcome& outcome);

} // namespace tutti::app
