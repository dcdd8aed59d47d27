#pragma once

#include "game/games/games.h"

#include <string>

namespace tutti::cli {

/// What `play`, `simulate` and `render` share, as it was typed.
struct PlayFlags {
    std::string path;
    std::optional<std::string> chart;
    const games::Game* playfield = nullptr;
    const play::RuleSet* rules = nullptr;
    bool autoplay = false;
    std::optional<std::string> replay;
    bool no_fail = false;
    bool mirror = false;
    std::optional<std::string> audio;
    /// What a time means depends on the chart.
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<double> rate;
    std::optional<std::string> speed;
    std::optional<double> hit_volume;
    std::optional<double> music_volume;
};

} // namespace tutti::cli
