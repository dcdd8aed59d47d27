#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace tutti::demos {

inline constexpr int sample_rate = 48'000;
inline constexpr double tau = 2 * std::numbers::pi;

struct Frame {
    double left = 0;
    double right = 0;

    Frame& operator+=(Frame other) { return *this = {left + other.left, right + other.right}; }
    Frame operator*(double gain) const { return {left * gain, right * gain}; }
    double peak() const { return std::max(std::abs(left), std::abs(right)); }
};

using Mono = std::vector<double>;
using Stereo = std::vector<Frame>;

inline std::size_t to_samples(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * sample_rate));
}

inline double from_decibels(double decibels) {
    return std::pow(10.0, decibels / 20);
}

/// The frequency of a MIDI note number.
inline double to_hertz(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

/// Calls `sample_at(seconds)` for each sample in order, and closes with a short fade so that nothing clicks.
template <typename Function>
Mono synthesise(double seconds, Function sample_at) {
    constexpr double fade_samples = 240;
    Mono sound(to_samples(seconds));
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const double fade = std::min(1.0, static_cast<double>(sound.size() - 1 - i) / fade_samples);
        sound[i] = fade * sample_at(static_cast<double>(i) / sample_rate);
    }
    return sound;
}

/// Adds `sound` to `track` from `seconds` on, lengthening the track if it must.
inline void lay(Stereo& track, const Mono& sound, double seconds = 0, Frame gain = {1, 1}) {
    const std::size_t start = to_samples(seconds);
    track.resize(std::max(track.size(), start + sound.size()));
    for (std::size_t i = 0; i < sound.size(); ++i) {
        track[start + i] += gain * sound[i];
    }
}

/// Adds one track to another that is at least as long.
inline void blend(Stereo& track, const Stereo& other, double gain = 1) {
    for (std::size_t i = 0; i < other.size(); ++i) {
        track.at(i) += other[i] * gain;
    }
}

} // namespace tutti::demos
