#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

/// Curves and dice for animation. All are pure, so a moment always looks the same.
namespace tutti::playfields {

/// From 0 to 1 as `age` reaches `length`, and 1 from then on.
inline float share_of(float age, float length) {
    return std::clamp(age / length, 0.0F, 1.0F);
}

/// Starts fast and settles.
inline float ease_out(float share) {
    const float rest = 1 - share;
    return 1 - rest * rest * rest;
}

/// From 0 to 1 through each period, for negative values too.
inline float phase_of(double value, double period = 1) {
    const double turns = value / period;
    return std::isfinite(turns) ? static_cast<float>(turns - std::floor(turns)) : 0;
}

/// A sine from -1 to 1.
inline float sway(double value, double period) {
    constexpr float turn = 6.2831853F;
    return std::sin(turn * phase_of(value, period));
}

/// 1 on each beat, dying away before the next.
inline float beat_pulse(double beat) {
    return 1 - ease_out(phase_of(beat));
}

/// Every second or fourth beat of a fast song, so that lights never strobe and dancers keep up.
inline double danceable_beat(double beat, double bpm) {
    constexpr double fastest_bpm = 200;
    return beat / std::exp2(std::max(std::ceil(std::log2(bpm / fastest_bpm)), 0.0));
}

/// Numbers that look random and are the same for the same seed.
class Scatter {
public:
    explicit Scatter(std::uint64_t seed) : state_(seed) {}

    /// From 0 up to 1. This is SplitMix64, which suits seeds that are close together.
    float next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<float>(bits >> 40U) / static_cast<float>(1U << 24U);
    }

    float between(float low, float high) { return low + (high - low) * next(); }

    template <typename Items>
    const auto& among(const Items& items) {
        return items[static_cast<std::size_t>(next() * static_cast<float>(items.size())) % items.size()];
    }

private:
    std::uint64_t state_;
};

} // namespace tutti::playfields
