#pragma once

#include "charts/formats/writing/losses.h"

/// A tempo map, remade for formats that have no stops, warps or ramps.
namespace tutti::charts {

/// A stretch of one tempo and one meter. It lasts until the next, whatever beat it has reached by then.
struct TempoStep {
    double seconds = 0;
    /// How far into a bar it starts.
    double beat_in_bar = 0;
    double bpm = 120;
    Meter meter;

    bool starts_bar() const { return beat_in_bar == 0; }
};

/// For formats that start a bar at each change: one that comes within a bar is repeated at the next bar line.
/// The first step starts a bar.
std::vector<TempoStep> steps_of(const TempoMap& tempo);

struct Bridging {
    /// Beat 0 is a bar line no later than this.
    SongTime earliest = time_limit;
    /// In seconds: how far a change of tempo may move, to stay on its beat.
    double slack = 0;
    double slowest_bpm = 0;
    double fastest_bpm = 0;
};

/// For formats that count beats from 0 without a gap. Where a step ends short of the next one's place in the
/// beat, its last quarter of a beat gets a tempo that bridges them.
TempoMap unbroken(const TempoMap& tempo, const Bridging& bridging, Losses& losses);

/// In whole numbers: three and a half quarters are 7/8.
Meter whole_signature(Meter meter);

} // namespace tutti::charts
