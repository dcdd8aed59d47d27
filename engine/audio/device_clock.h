#pragma once

#include "engine/base/host_clock.h"
#include "engine/media/pcm.h"

#include <array>
#include <optional>

namespace tutti::engine {

/// Output frames as a straight line through host time.
struct FrameLine {
    HostTime host;
    double frame = 0;           ///< At `host`.
    double speed = sample_rate; ///< Frames a host second.

    double at(HostTime when) const {
        return frame + speed * std::chrono::duration<double>(when - host).count();
    }
};

/// Works out, from when a device asks for sound, which frame it is playing at any host time.
///
/// A callback is often late and never early, so only the most punctual one of each tenth of a second
/// counts. Medians of those give the device's speed and phase, and the line bends toward them without a step.
class DeviceClock {
public:
    /// `underruns` carries the count on from an earlier device.
    explicit DeviceClock(std::int64_t underruns = 0) : underruns_(underruns) {}

    /// The device asked at `host` for `count` frames from `first` on.
    void observe(std::int64_t first, std::int64_t count, HostTime host);

    /// The frame at the speaker.
    FrameLine heard() const { return {asked_.host, asked_.frame - buffer_frames_, asked_.speed}; }
    /// If the line passes this frame before the next callback, the device has stalled.
    double stall_frame() const { return stall_frame_; }
    std::int64_t underruns() const { return underruns_; }

private:
    /// The latest values, newest first.
    template <typename Value, std::size_t capacity>
    struct Recent {
        std::array<Value, capacity> values{};
        std::size_t size = 0;

        void push(const Value& value) {
            std::shift_right(values.begin(), values.end(), 1);
            values.front() = value;
            size = std::min(size + 1, capacity);
        }
    };

    void anchor(const FrameLine& callback);
    void follow(const FrameLine& callback);
    void refit(const FrameLine& punctual);

    FrameLine asked_;               ///< The frame that a punctual callback would ask for.
    FrameLine fitted_;              ///< What `asked_` bends toward.
    FrameLine most_punctual_;       ///< Of the current interval.
    Recent<FrameLine, 9> punctual_; ///< Of earlier intervals.
    Recent<double, 33> speeds_;
    HostTime interval_start_;
    std::optional<HostTime> last_callback_;
    double buffer_frames_ = 0;
    double stall_frame_ = 0;
    std::int64_t underruns_;
    bool starved_ = false;
};

} // namespace tutti::engine
