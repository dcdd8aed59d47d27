#include "game/screens/export/overview_marks.h"

#include "charts/beat_grid.h"

#include <fmt/core.h>

#include <cmath>

namespace tutti::screens::overview {
namespace {

using Kind = Mark::Kind;

bool differs(double a, double b) {
    return std::abs(a - b) > 1e-4 * std::max(std::abs(a), 1.0);
}

void add_tempo_marks(const charts::TempoMap& tempo, SongTime start, std::vector<Mark>& marks) {
    constexpr double least_warp_beats = 0.01;
    const auto segments = tempo.segments();
    double bpm = tempo.bpm_at(start);
    marks.push_back({start, Kind::tempo, fmt::format("{:.5g} BPM", bpm)});
    for (std::size_t index = 1; index < segments.size(); ++index) {
        const charts::TempoSegment& before = segments[index - 1];
        const charts::TempoSegment& segment = segments[index];
        const SongTime time = from_seconds(segment.seconds);
        const double elapsed = before.paused ? 0 : segment.seconds - before.seconds;
        const double reached =
            before.beat + elapsed * (before.bpm + before.bpm_per_second * elapsed / 2) / 60;
        if (segment.beat - reached > least_warp_beats) {
            marks.push_back({time, Kind::tempo, "warp"});
        }
        if (segment.paused) {
            marks.push_back({time, Kind::tempo, "stop"});
        } else if (time > start && differs(bpm, segment.bpm)) {
            bpm = segment.bpm;
            marks.push_back({time, Kind::tempo, fmt::format("{:.5g} BPM", bpm)});
        }
    }
    charts::Meter meter;
    for (const charts::Meter& next : tempo.meters()) {
        if (next.numerator != meter.numerator || next.denominator != meter.denominator) {
            meter = next;
            marks.push_back(
                {std::max(tempo.time_at(meter.beat), &next == tempo.meters().data() ? start : -time_limit),
                 Kind::meter, fmt::format("{:g}/{}", meter.numerator, meter.denominator)});
        }
    }
}

void add_speed_marks(const charts::Chart& chart, std::vector<Mark>& marks) {
    const auto is_stopped = [&](SongTime time) {
        return chart.tempo.beat_at(time + SongTime(1)) == chart.tempo.beat_at(time + SongTime(2));
    };
    for (const charts::ScrollGroup& group : chart.scroll.groups) {
        const std::string name = group.number == 0 ? "" : fmt::format("G{} ", group.number);
        double shown = 1;
        for (const charts::Curve::Piece& piece : group.position.pieces()) {
            const double speed = group_speed(chart, group, piece.start);
            if (differs(shown, speed) && !is_stopped(piece.start)) {
                shown = speed;
                marks.push_back({piece.start, Kind::speed, fmt::format("{}{:.3g}×", name, speed + 0.0)});
            }
        }
    }
    double shown = 1;
    for (const charts::Curve::Piece& piece : chart.scroll.scale.pieces()) {
        // A tween is marked where it arrives.
        if (piece.per_second == 0 && differs(shown, piece.value)) {
            shown = piece.value;
            marks.push_back({piece.start, Kind::speed, fmt::format("↕ {:.3g}×", shown)});
        }
    }
}

} // namespace

std::vector<Mark> marks_of(const charts::Chart& chart, SongTime start) {
    std::vector<Mark> marks;
    add_tempo_marks(chart.tempo, start, marks);
    add_speed_marks(chart, marks);
    for (const charts::Label& label : chart.labels) {
        marks.push_back({label.time, Kind::label, label.text});
    }
    std::erase_if(marks, [start](const Mark& mark) { return mark.time < start; });
    std::ranges::stable_sort(marks, {}, &Mark::time);
    return marks;
}

} // namespace tutti::screens::overview
