#pragma once

#include "charts/curve.h"
#include "charts/tempo_map.h"

/// Tempo and scroll speed, which both formats give as points in milliseconds. Every list is in time order,
/// and of points on one time the last counts.
namespace tutti::charts::mania {

/// It also starts a bar.
struct TempoPoint {
    double ms = 0;
    /// May be zero, negative or infinite.
    double bpm = 120;
    double beats_in_bar = 4;
    Meter::Lines lines = Meter::Lines::all;
};

/// A number, from a time on.
struct Change {
    double ms = 0;
    double value = 1;
};

enum class Tie : bool { earlier, later };

inline SongTime from_ms(double ms) {
    return from_seconds(ms / 1000);
}

TempoMap tempo_map_of(std::span<const TempoPoint> tempos);

/// The tempo that is in force for longest from time 0 to `end`. It scrolls at speed 1.
double base_bpm(std::span<const TempoPoint> tempos, SongTime end, Tie tie);

/// The velocity times the tempo's share of `base`. A tempo sets the velocity back to 1, unless one has the
/// same time.
std::vector<Change> speeds_of(std::span<const TempoPoint> tempos, std::span<const Change> velocities,
                              double base);

/// How far those speeds have carried the notes. `initial` is the speed before the first, which
/// otherwise covers all earlier time.
Curve position_of(std::span<const Change> speeds, std::optional<double> initial = {});

/// 1 before the first factor, and then a straight line from each to the next.
Curve scale_of(std::span<const Change> factors);

} // namespace tutti::charts::mania
