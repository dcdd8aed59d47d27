#pragma once

#include "charts/song_time.h"
#include "game/play/rules/rule_set.h"

namespace tutti::play {

inline constexpr double slowest_rate = 0.25;
inline constexpr double fastest_rate = 3;

/// How a playfield is touched.
struct TouchShape {
    /// Radians from the first lane to the last, where lanes fan out; it decides which way is up.
    float spread = 0;
    /// Each lane is touched anywhere in a zone from the top of the screen to the bottom.
    bool zones = false;

    bool operator==(const TouchShape&) const = default;
};

/// All that the judge and a replay know of a playfield.
struct Field {
    std::string_view name;
    TouchShape touch;

    bool operator==(const Field&) const = default;
};

/// All that a result depends on, besides the chart and the inputs.
struct PlayOptions {
    RuleVersion rules;
    Field playfield;
    /// Song seconds to a real second. Windows are in real time.
    double rate = 1;
    /// Only notes whose heads lie from `from` up to `to` are judged.
    std::optional<SongTime> from;
    std::optional<SongTime> to;
    /// Lanes reversed. Inputs and snapshots are in the lanes that the player sees; notes keep the chart's.
    bool mirror = false;
    /// The session makes its own inputs.
    bool autoplay = false;

    bool operator==(const PlayOptions&) const = default;
};

} // namespace tutti::play
