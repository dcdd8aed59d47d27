#pragma once

#include <chrono>
#include <cstdint>

namespace tutti::engine {

/// Counts the orders to play, pause or seek, so that the clock knows which one the mixer has reached.
using CueNumber = std::uint64_t;

/// How the mixer's output lines up with the song, from one frame until the next change.
struct MixPosition {
    CueNumber cue = 0;
    std::int64_t output_frame = 0; ///< Counts every frame that the mixer has rendered.
    std::chrono::microseconds song_time{0};
    double rate = 0; ///< Zero when paused.

    bool operator==(const MixPosition&) const = default;
};

} // namespace tutti::engine
