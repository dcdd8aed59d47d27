#pragma once

#include "charts/song_time.h"

#include <cstdint>

namespace tutti::play {

enum class InputKind : std::uint8_t { key_down, key_up, touch_down, touch_move, touch_up, pause };

/// Fingers are numbered from 0.
inline constexpr int max_fingers = 16;

/// A place in playfield space, so that no result depends on the window.
struct TouchPoint {
    /// Fractional; on an arc, the angle.
    float lane = 0;
    /// In lane widths from the judgement line toward where notes come from.
    float height = 0;

    bool operator==(const TouchPoint&) const = default;
};

/// One thing that the player did. Keys, fingers, replays and autoplay all reach the judge as these.
struct Input {
    /// After the player's offsets.
    SongTime time{};
    InputKind kind = InputKind::key_down;
    /// A key's lane, or a touch's finger.
    std::int16_t id = 0;
    TouchPoint point;

    bool operator==(const Input&) const = default;
};

} // namespace tutti::play
