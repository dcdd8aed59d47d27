#pragma once

#include "game/screens/profile.h"
#include "game/screens/results/result_card.h"
#include "game/screens/stage/play_screen.h"

namespace tutti::screens {

struct RoundOptions {
    /// The chart file or song folder that the setup's chart index counts in, for the saved score.
    std::filesystem::path path;
    bool loop = false;
    /// Close when the take ends, with no results or game-over screen.
    bool single_take = false;
    /// Hears of every take that ends, however it does.
    std::function<void(const Outcome&)> on_outcome;
    /// Hears of each fault in the chart's sound and pictures once: at the start, or when a take ends.
    std::function<void(const std::string&)> on_warning;
};

/// Opens a play with all that follows it: the saved score, the results or the game-over screen, and retries.
/// It closes when the player leaves. Throws as `Stage` does.
PlayScreen& open_round(App& app, Profile& profile, const PlaySetup& setup, RoundOptions options);

/// Saves the score of a play that a person played through, and says how it stands.
Report file_report(App& app, const Profile& profile, const PlaySetup& setup, const Outcome& outcome,
                   const std::filesystem::path& path);

} // namespace tutti::screens
