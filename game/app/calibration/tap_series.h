#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace tutti::app {

/// A player's taps to a steady beat, and the delay that they show.
class TapSeries {
public:
    /// Beat N is at N times this. It is slow enough to tell a wireless speaker's delay from an early tap.
    static constexpr std::chrono::milliseconds beat{600};
    /// Delays are measured from this far before a beat to this far before the next.
    static constexpr std::chrono::milliseconds earliest{200};
    static constexpr std::size_t taps_wanted = 24;

    struct Tap {
        double late_ms = 0;
        /// Too far from the others to count.
        bool stray = false;
    };
    struct Estimate {
        /// The median of the taps that count, and their standard deviation.
        double offset_ms = 0;
        double spread_ms = 0;
        /// Close enough together, and with few enough strays, for the offset to be trusted.
        bool is_steady = false;
    };

    /// Returns whether it counts: only the first tap to each beat from beat 0 on does.
    bool add(std::chrono::microseconds time);

    const std::vector<Tap>& taps() const { return taps_; }
    bool complete() const { return taps_.size() >= taps_wanted; }
    /// Nothing until there are a few taps.
    const std::optional<Estimate>& estimate() const { return estimate_; }

private:
    void estimate_afresh();

    std::vector<Tap> taps_;
    std::int64_t next_beat_ = 0;
    std::optional<Estimate> estimate_;
};

} // namespace tutti::app
