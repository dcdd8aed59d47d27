#pragma once

#include "charts/song_time.h"

#include <vector>

namespace tutti::app {

struct TempoEstimate {
    int taps = 0;
    /// 0 until there are enough taps.
    double bpm = 0;
    /// The first beat of the music, if the tempo is the whole number nearest to `bpm`, as it nearly always
    /// is.
    SongTime offset{};
};

/// Finds a song's tempo and offset from taps on its beat.
class TapTempo {
public:
    /// A long wait or a jump back starts a new count. A beat or two may be left out.
    void tap(SongTime time);
    const TempoEstimate& estimate() const { return estimate_; }

private:
    struct Tap {
        double beat = 0;
        double seconds = 0;
    };

    void fit();

    std::vector<Tap> taps_;
    TempoEstimate estimate_;
};

} // namespace tutti::app
