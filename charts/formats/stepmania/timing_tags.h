#pragma once

#include "charts/formats/stepmania/simfile.h"

namespace tutti::charts::stepmania {

/// StepMania puts everything on a grid of 48 rows a beat.
using Row = std::int64_t;
inline constexpr Row rows_per_beat = 48;
/// Further beats count as this one, which keeps sums of rows from overflowing.
inline constexpr double farthest_beat = 1e9;
/// Slower tempos count as this one, which keeps every time finite.
inline constexpr double slowest_bpm = 1e-9;
/// Of a file that gives none.
inline constexpr double default_bpm = 60;

/// The nearest row; halves go to even.
Row row_of(double beat);

constexpr double beat_of(Row row) {
    return static_cast<double>(row) / rows_per_beat;
}

/// `beat=value=value`.
struct TimingEntry {
    double beat = 0;
    std::array<double, 3> values{};
    /// The first value as written.
    std::string_view text;

    Row row() const { return row_of(beat); }
    double value() const { return values[0]; }
};
using TimingList = std::vector<TimingEntry>;

/// The timing of a song or chart. Each list is in order, with at most one entry a row, and holds only
/// what `.ssc` allows: no negative tempo or pause.
struct TimingTags {
    /// Beat 0 is at minus this many seconds.
    double offset = 0;
    /// Never empty.
    TimingList bpms;
    TimingList stops;
    TimingList delays;
    TimingList warps;
    TimingList fakes;
    TimingList signatures;
    TimingList tick_counts;
    TimingList combos;
    TimingList labels;
    TimingList scrolls;
    TimingList speeds;
};

/// Of all the lists together.
std::size_t entry_count(const TimingTags& timing);

TimingTags read_song_timing(const Simfile& file);
/// Nothing if the chart simply uses the song's.
std::optional<TimingTags> read_chart_timing(const Simfile& file, const Tags& chart, const TimingTags& song);

} // namespace tutti::charts::stepmania
