#pragma once

#include "charts/chart.h"

/// Moving about a chart by bars and beats, through any stop, warp or change of meter.
namespace tutti::charts {

/// Some formats round times to milliseconds: a note this little before a line is meant to be on it.
inline constexpr SongTime written_rounding = std::chrono::milliseconds(2);

/// The distance from one line of a grid to the next, in beats. Every grid starts afresh at each bar line.
struct GridStep {
    double beats = 1;

    static constexpr GridStep bar() { return {1e9}; }
};

/// The first line later than `time`.
SongTime line_after(const TempoMap& tempo, SongTime time, GridStep step);
/// The last line earlier than `time`.
SongTime line_before(const TempoMap& tempo, SongTime time, GridStep step);
SongTime nearest_line(const TempoMap& tempo, SongTime time, GridStep step);

/// Calls `visit` with the time of each line from `from` to `to`. It leaves out those within `least_gap` of
/// the one before, which bounds the work at any tempo.
template <typename Visit>
void for_each_line(const TempoMap& tempo, SongTime from, SongTime to, GridStep step, SongTime least_gap,
                   Visit&& visit) {
    constexpr SongTime rounding = std::chrono::milliseconds(1);
    for (SongTime line = line_after(tempo, from - rounding, step); line <= to && line < time_limit;
         line = line_after(tempo, line + least_gap, step)) {
        visit(line);
    }
}

/// The bar that a moment lies in. A bar line belongs to the bar that it starts.
Bar bar_of(const TempoMap& tempo, SongTime time);

/// How fast a scroll group moves, as a multiple of what is usual at that tempo. `Scroll::scale` is apart.
double group_speed(const Chart& chart, const ScrollGroup& group, SongTime time);

} // namespace tutti::charts
