#pragma once

#include "game/library/songs/song_entry.h"
#include "game/profile/settings/settings.h"
#include "game/stage/play_setup.h"

namespace tutti::stage {

/// A chart of the library, to be loaded on any thread.
struct Launch {
    std::filesystem::path file;
    library::ChartEntry chart;
    /// Stands in for the chart's music, unless it is empty.
    std::filesystem::path attached_audio;
    std::filesystem::path video_cache;
    /// A saved replay to watch, unless it is empty.
    std::filesystem::path replay;
    /// By how much the chart's offset has moved its notes since the replay was recorded.
    SongTime replay_shift{};
};

/// The rules that the player chose for this game, else `own`.
const play::RuleSet& rules_for(const profile::Settings& settings, std::string_view own);

/// What a chart becomes in the mode that the player chose. Its rules are that mode's own.
library::ChartEntry as_played(const profile::Settings& settings, library::ChartEntry chart);

/// Loads the chart with the options of song select. Throws std::runtime_error with a message for the player.
PlaySetup load_setup(const Launch& launch, const profile::Settings& settings);

} // namespace tutti::stage
