#pragma once

#include "game/library/songs/song_entry.h"
#include "game/profile/settings/settings.h"
#include "game/stage/play_request.h"

/// What song select's options mean for a chart of the library.
namespace tutti::app {

/// The rules that the player chose for this game, else `own`.
const play::RuleSet& rules_for(const profile::Settings& settings, std::string_view own);

/// What a chart becomes in the mode that the player chose. Its rules are that mode's own.
library::ChartMode as_played(const profile::Settings& settings, const library::ChartEntry& chart);

/// Gives a request for this chart the player's options.
stage::PlayRequest with_options(stage::PlayRequest request, const profile::Settings& settings,
                                const library::ChartEntry& chart);

} // namespace tutti::app
