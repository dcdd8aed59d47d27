#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace tutti::engine {

/// All sound inside the engine is stereo at this many frames a second.
inline constexpr int sample_rate = 48000;

/// The size of a sample at full scale.
inline constexpr float full_scale = 32768;

/// One instant of sound.
struct PcmFrame {
    std::int16_t left = 0;
    std::int16_t right = 0;

    bool operator==(const PcmFrame&) const = default;
};

using FrameDuration = std::chrono::duration<std::int64_t, std::ratio<1, sample_rate>>;

/// Brings a time near enough to zero that sums and changes of unit cannot overflow.
constexpr std::chrono::microseconds bounded_time(std::chrono::microseconds time) {
    constexpr std::chrono::microseconds bound = std::chrono::hours(100'000);
    return std::clamp(time, -bound, bound);
}

/// The frame nearest to a time.
constexpr std::int64_t frames_in(std::chrono::microseconds time) {
    return std::chrono::round<FrameDuration>(bounded_time(time)).count();
}

constexpr std::chrono::microseconds duration_of_frames(std::int64_t frames) {
    return std::chrono::round<std::chrono::microseconds>(FrameDuration(frames));
}

} // namespace tutti::engine
