#pragma once

#include "game/app/play/play_screen.h"
#include "game/app/play/reading_screen.h"
#include "game/profile/profile.h"

namespace tutti::app {

struct RoundOptions {
    bool loop = false;
    /// Close when the take ends, with no title card, results or game-over screen.
    bool single_take = false;
    /// A `ReadingScreen` has shown the title card.
    bool follows_reading = false;
    /// Hears of every take that ends, however it does.
    std::function<void(const stage::Outcome&)> on_outcome;
    /// Hears of each fault in the chart's sound and pictures once: at the start, or when a take ends.
    std::function<void(const std::string&)> on_warning;
};

/// Opens a play with all that follows it: the saved score, the results or the game-over screen, and retries.
/// It closes when the player leaves. Throws as `Stage` does.
PlayScreen& open_round(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup,
                       RoundOptions options);

/// Has `reader.done` called with the whole chart: at once, or after a `ReadingScreen` if `setup` is a
/// glimpse.
void once_read(ui::Shell& shell, profile::Profile& profile, const stage::PlaySetup& setup, bool single_take,
               Reader reader);

/// Hooks that keep the player's scores, and what they change in the pause menu.
PlayHooks saving_hooks(ui::Shell& shell, profile::Profile& profile);

} // namespace tutti::app
