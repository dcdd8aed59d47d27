#include "engine/audio/device_clock.h"

#include <cmath>
#include <span>
#include <utility>

namespace tutti::engine {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::chrono::milliseconds interval_length{100};
/// A callback this much further than a buffer from the line is no jitter: the line starts again there.
constexpr double stall_margin_frames = 0.04 * sample_rate;
/// An error shrinks by a factor of e in this time, but the line's speed changes by `max_bend` at most.
constexpr double correction_seconds = 0.25;
constexpr double max_bend = 0.05 * sample_rate;
constexpr double slowest_device = 0.8 * sample_rate;
constexpr double fastest_device = 1.2 * sample_rate;

/// Of the first `size` values.
template <std::size_t capacity>
double median_of(std::array<double, capacity> values, std::size_t size) {
    const auto used = std::span(values).first(size);
    std::nth_element(used.begin(), used.begin() + std::ssize(used) / 2, used.end());
    return used[size / 2];
}

} // namespace

void DeviceClock::observe(std::int64_t first, std::int64_t count, HostTime host) {
    buffer_frames_ = static_cast<double>(count);
    stall_frame_ = static_cast<double>(first + count) + stall_margin_frames;
    const FrameLine callback{host, static_cast<double>(first), fitted_.speed};
    const auto previous = std::exchange(last_callback_, host);
    if (!previous) {
        anchor(callback);
        return;
    }
    // A sound server may ask for several buffers at once. Only the first tells how far it has played.
    if (host - *previous < duration_of_frames(count) / 4) {
        return;
    }

    const double lateness = asked_.at(host) - callback.frame;
    // A device that has yet to find its pace is starting up, not starving.
    const bool starved = speeds_.size > 0 && lateness > 2 * buffer_frames_;
    underruns_ += starved && !starved_ ? 1 : 0;
    starved_ = starved;
    if (std::abs(lateness) > buffer_frames_ + stall_margin_frames) {
        anchor(callback);
    } else {
        follow(callback);
    }
}

void DeviceClock::anchor(const FrameLine& callback) {
    asked_ = fitted_ = most_punctual_ = callback;
    interval_start_ = callback.host;
    punctual_.size = 0;
}

void DeviceClock::follow(const FrameLine& callback) {
    if (callback.host - interval_start_ >= interval_length) {
        refit(most_punctual_);
        interval_start_ = callback.host;
        most_punctual_ = callback;
    } else if (callback.frame > most_punctual_.at(callback.host)) {
        most_punctual_ = callback;
    }
    const double here = asked_.at(callback.host);
    const double bend = (fitted_.at(callback.host) - here) / correction_seconds;
    asked_ = {callback.host, here, fitted_.speed + std::clamp(bend, -max_bend, max_bend)};
}

void DeviceClock::refit(const FrameLine& punctual) {
    punctual_.push(punctual);
    const FrameLine& oldest = punctual_.values[punctual_.size - 1];
    if (const Seconds span = punctual.host - oldest.host; span > interval_length) {
        speeds_.push((punctual.frame - oldest.frame) / span.count());
        fitted_.speed = std::clamp(median_of(speeds_.values, speeds_.size), slowest_device, fastest_device);
    }

    std::array<double, std::tuple_size_v<decltype(punctual_.values)>> votes{};
    for (std::size_t index = 0; index < punctual_.size; ++index) {
        const FrameLine& earlier = punctual_.values[index];
        votes[index] = FrameLine{earlier.host, earlier.frame, fitted_.speed}.at(punctual.host);
    }
    fitted_.host = punctual.host;
    fitted_.frame = median_of(votes, punctual_.size);
}

} // namespace tutti::engine
