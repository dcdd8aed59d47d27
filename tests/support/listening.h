#pragma once

#include "engine/media/audio_track.h"

#include <cstdlib>
#include <vector>

namespace tutti::tests {

using Frames = std::vector<engine::PcmFrame>;

inline Frames all_frames(const engine::AudioTrack& track) {
    track.measure();
    Frames frames(engine::frames_in(track.duration()));
    engine::AudioTrack::Reader(track).read(0, frames);
    return frames;
}

inline std::int64_t loudest_frame(const Frames& frames) {
    const auto quieter = [](auto one, auto other) { return std::abs(one.left) < std::abs(other.left); };
    return std::max_element(frames.begin(), frames.end(), quieter) - frames.begin();
}

/// How far the loudest instant is from `seconds`, in milliseconds either way.
inline double click_error_ms(const Frames& frames, double seconds) {
    return std::abs(static_cast<double>(loudest_frame(frames)) / engine::sample_rate - seconds) * 1000;
}

} // namespace tutti::tests
