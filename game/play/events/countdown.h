#pragma once

#include "charts/song_time.h"

#include <span>
#include <vector>

namespace tutti::charts {
struct Chart;
}

namespace tutti::play {

struct CountdownCue {
    SongTime time{};
    /// 0 is the first tick, with no picture; then ready, set, go.
    int step = 0;
    /// How long its picture shows.
    SongTime length{};
};

/// The chart's own countdown events. Without any, four ticks on the beat: from the song's start, or as much
/// earlier as leaves a beat between the last and the first note. Where there is a cast, as in
/// Funkin', they end as the music starts.
std::vector<CountdownCue> countdown_of(const charts::Chart& chart);

/// The latest time, no later than 0, that leaves room for the cues and for the first note's approach.
SongTime start_time_of(const charts::Chart& chart, std::span<const CountdownCue> cues);

} // namespace tutti::play
