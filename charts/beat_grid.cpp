#include "charts/beat_grid.h"

#include <cmath>

namespace tutti::charts {
namespace {

/// A moment this near a line is on it: times are rounded, and a warp puts many beats at one time.
constexpr SongTime on_the_line = std::chrono::microseconds(500);

struct Cell {
    double first_beat = 0;
    double end_beat = 0;
};

Cell cell_at(const TempoMap& tempo, SongTime time, GridStep step) {
    constexpr double rounding = 1e-9;
    const double beat = tempo.beat_at(time);
    const Bar bar = tempo.bar_at(beat);
    const double steps = std::floor(std::max(beat - bar.first_beat, 0.0) / step.beats + rounding);
    const double first_beat = bar.first_beat + steps * step.beats;
    return {first_beat, std::min(first_beat + step.beats, bar.end_beat)};
}

} // namespace

SongTime line_after(const TempoMap& tempo, SongTime time, GridStep step) {
    const SongTime from = time + on_the_line;
    return std::max(tempo.time_at(cell_at(tempo, from, step).end_beat), from);
}

SongTime line_before(const TempoMap& tempo, SongTime time, GridStep step) {
    const SongTime from = time - on_the_line;
    return std::min(tempo.time_at(cell_at(tempo, from, step).first_beat), from);
}

SongTime nearest_line(const TempoMap& tempo, SongTime time, GridStep step) {
    const Cell cell = cell_at(tempo, time, step);
    const SongTime before = tempo.time_at(cell.first_beat);
    const SongTime after = tempo.time_at(cell.end_beat);
    return time - before < after - time ? before : after;
}

Bar bar_of(const TempoMap& tempo, SongTime time) {
    return tempo.bar_at(tempo.beat_at(time + on_the_line));
}

double group_speed(const Chart& chart, const ScrollGroup& group, SongTime time) {
    const double usual = chart.scroll.unit == ScrollUnit::beats ? chart.tempo.bpm_at(time) / 60
                                                                : chart.scroll.units_per_second;
    return group.position.slope_at(time) / usual;
}

} // namespace tutti::charts
