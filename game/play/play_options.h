#pragma once

#include "charts/game_names.h"
#include "charts/song_time.h"

namespace tutti::play {

inline constexpr double slowest_rate = 0.25;
inline constexpr double fastest_rate = 3;

/// All that a result depends on, besides the chart and the inputs.
struct PlayOptions {
    charts::RulesKind rules = charts::RulesKind::bandori;
    /// The playfield that touches are made on: which way is "up" depends on its shape.
    charts::PlayfieldKind playfield = charts::PlayfieldKind::bandori;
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
