#pragma once

#include <chrono>
#include <optional>

namespace tutti {

/// Time from the start of the song's audio. It runs faster or slower than the wall clock at any rate but 1.
using SongTime = std::chrono::microseconds;

/// No song time lies further from zero, so sums and differences of a few never overflow.
inline constexpr SongTime time_limit = std::chrono::hours(24 * 1000);

constexpr double to_seconds(SongTime time) {
    return static_cast<double>(time.count()) / 1e6;
}

/// The nearest song time; nothing for NaN or a value past the limit.
constexpr std::optional<SongTime> checked_time(double seconds) {
    if (!(seconds >= -to_seconds(time_limit) && seconds <= to_seconds(time_limit))) {
        return std::nullopt;
    }
    return SongTime(static_cast<SongTime::rep>(seconds * 1e6 + (seconds < 0 ? -0.5 : 0.5)));
}

/// The nearest song time within the limit.
constexpr SongTime from_seconds(double seconds) {
    return checked_time(seconds).value_or(seconds < 0 ? -time_limit : time_limit);
}

} // namespace tutti
