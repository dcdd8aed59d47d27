#include "engine/audio/clock_line.h"

#include <algorithm>

namespace tutti::engine {

std::chrono::microseconds ClockSmoother::advance(const ClockLine& line, HostTime now) {
    using namespace std::chrono_literals;
    constexpr std::chrono::duration<double> settling_time = 100ms;
    constexpr auto too_far_to_hide = 40ms;

    auto time = line.at(now);
    if (shown_ && shown_->seeks == line.seeks) {
        if (line.slope > 0 && shown_->slope > 0) {
            const auto expected = shown_->at(now);
            const auto error = time - expected;
            if (std::chrono::abs(error) < too_far_to_hide) {
                const double share = std::min((now - shown_->host) / settling_time, 1.0);
                time = expected + std::chrono::round<std::chrono::microseconds>(error * share);
            }
        }
        time = std::max(time, shown_->song_time);
    }
    shown_ = ClockLine{now, time, line.slope, line.seeks};
    return time;
}

} // namespace tutti::engine
