#include "game/app/practice/tap_tempo.h"

#include <cmath>

namespace tutti::app {

void TapTempo::tap(SongTime time) {
    constexpr double shortest_beat = 0.05;
    constexpr double longest_wait = 2.5;
    const double seconds = to_seconds(time);
    const double gap = taps_.empty() ? 0 : seconds - taps_.back().seconds;
    if (gap < shortest_beat || gap > longest_wait) {
        taps_ = {{0, seconds}};
        estimate_ = {.taps = 1};
        return;
    }
    const double beats = std::max(std::round(gap * estimate_.bpm / 60), 1.0);
    taps_.push_back({taps_.back().beat + beats, seconds});
    fit();
}

/// The straight line through the taps, by least squares.
void TapTempo::fit() {
    constexpr int least_taps = 4;
    estimate_.taps = static_cast<int>(taps_.size());
    if (estimate_.taps < least_taps) {
        return;
    }
    Tap mean;
    for (const Tap& tap : taps_) {
        mean.beat += tap.beat / estimate_.taps;
        mean.seconds += tap.seconds / estimate_.taps;
    }
    double covariance = 0;
    double variance = 0;
    for (const Tap& tap : taps_) {
        covariance += (tap.beat - mean.beat) * (tap.seconds - mean.seconds);
        variance += (tap.beat - mean.beat) * (tap.beat - mean.beat);
    }
    estimate_.bpm = 60 * variance / covariance;

    // Carried back to the start of the song, any error in the tempo would swamp the offset.
    const double period = 60 / std::round(estimate_.bpm);
    const double first_tap = mean.seconds - mean.beat * period;
    estimate_.offset = from_seconds(first_tap - std::floor(first_tap / period) * period);
}

} // namespace tutti::app
