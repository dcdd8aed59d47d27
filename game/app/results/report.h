#pragma once

#include "game/profile/scores/personal_bests.h"
#include "game/stage/play_setup.h"

#include <optional>
#include <string>
#include <vector>

namespace tutti::app {

/// A finished play, and how it stands against earlier ones.
struct Report {
    stage::PlaySetup setup;
    play::Result result;
    /// Null if it is lost.
    std::shared_ptr<const play::Replay> replay;
    std::optional<profile::PersonalBest> previous_best;
    bool is_new_best = false;
    bool is_unsaved = false;
    /// Of a saved score that is opened again, as `SavedScore::date`; else empty.
    std::string date;
};

struct Figure {
    std::string name;
    std::string value;
};

/// The longest combo, and what only the play's rules keep count of.
std::vector<Figure> figures_of(const play::Result& result);

/// How the score stands: `+1,200`, `Best 3,800  (−800)`, `Autoplay`. It may be empty.
std::string standing_of(const Report& report);

/// What sets a play apart from the chart's usual one: `ITG rules · 1.2× rate · Random 42`.
std::string conditions_of(const stage::PlaySetup& setup);

} // namespace tutti::app
