#pragma once

#include <chrono>

namespace tutti {

/// Real time, which no setting of the date moves. `std::chrono::steady_clock` does move with it in MinGW.
struct HostClock {
    using duration = std::chrono::nanoseconds;
    using rep = duration::rep;
    using period = duration::period;
    using time_point = std::chrono::time_point<HostClock>;
    static constexpr bool is_steady = true;

    static time_point now();
    /// Wakes within about half a millisecond, where the standard library's sleeps may be 16 ms late.
    static void sleep_until(time_point time);
    static void sleep_for(duration length) { sleep_until(now() + length); }
};

using HostTime = HostClock::time_point;

/// What all of this process's threads have used so far.
std::chrono::nanoseconds processor_time();

} // namespace tutti
