#pragma once

#include "engine/base/host_clock.h"

#include <chrono>
#include <cstdint>
#include <optional>

namespace tutti::engine {

/// Song time as a straight line through host time: small enough to travel in every snapshot.
struct ClockLine {
    HostTime host;
    std::chrono::microseconds song_time{0}; ///< At `host`.
    double slope = 0;                       ///< Song seconds per host second; zero when paused.
    std::uint32_t seeks = 0;                ///< Changes when song time jumps on purpose.

    std::chrono::microseconds at(HostTime when) const {
        return song_time + std::chrono::round<std::chrono::microseconds>((when - host) * slope);
    }
};

/// The drawing thread's song time: it follows the lines it is given, and spreads their small
/// corrections over many frames. It steps back only on a seek.
class ClockSmoother {
public:
    std::chrono::microseconds advance(const ClockLine& line, HostTime now);

private:
    std::optional<ClockLine> shown_;
};

} // namespace tutti::engine
