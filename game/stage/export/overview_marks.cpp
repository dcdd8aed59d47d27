#include "game/stage/export/overview_marks.h"

#include "charts/beat_grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::stage::overview {
namespace {

using Kind = Mark::Kind;

/// Marks one thing's value each time that it reads differently. Of its values up to `start`, only the last.
struct Changes {
    std::vector<Mark>& marks;
    SongTime start;
    Kind kind;
    /// What goes without saying.
    std::string shown;
    std::size_t group = 0;
    std::optional<std::size_t> opening;

    void set(SongTime time, const std::string& text) {
        if (std::exchange(shown, text) == text) {
            return;
        }
        if (time <= start && opening) {
            marks[*opening].text = text;
        } else {
            opening = marks.size();
            marks.push_back({std::max(time, start), kind, text, group});
        }
    }
};

void add_tempo_marks(const charts::TempoMap& tempo, SongTime start, std::vector<Mark>& marks) {
    constexpr double least_warp_beats = 0.01;
    Changes bpm{marks, start, Kind::tempo};
    const charts::TempoSegment* before = nullptr;
    for (const charts::TempoSegment& segment : tempo.segments()) {
        const SongTime time = before != nullptr ? from_seconds(segment.seconds) : start;
        if (before != nullptr) {
            const double elapsed = before->paused ? 0 : segment.seconds - before->seconds;
            const double beats = elapsed * (before->bpm + before->bpm_per_second * elapsed / 2) / 60;
            if (segment.beat - before->beat - beats > least_warp_beats) {
                marks.push_back({time, Kind::tempo, "warp"});
            }
        }
        bpm.set(time, fmt::format("{:.5g} BPM", segment.bpm));
        if (segment.paused) {
            marks.push_back({from_seconds(segment.seconds), Kind::tempo, "stop"});
        }
        before = &segment;
    }
    Changes signature{marks, start, Kind::meter, "4/4"};
    for (const charts::Meter& meter : tempo.meters()) {
        signature.set(tempo.time_at(meter.beat), fmt::format("{:g}/{}", meter.numerator, meter.denominator));
    }
}

void add_speed_marks(const charts::Chart& chart, SongTime start, std::vector<Mark>& marks) {
    const auto is_stopped = [&](SongTime time) {
        return chart.tempo.beat_at(time + SongTime(1)) == chart.tempo.beat_at(time + SongTime(2));
    };
    for (const charts::ScrollGroup& group : chart.scroll.groups) {
        const std::string name = group.number == 0 ? "" : fmt::format("G{} ", group.number);
        Changes speed{marks, start, Kind::speed, name + "1×",
                      static_cast<std::size_t>(&group - chart.scroll.groups.data())};
        for (const charts::Curve::Piece& piece : group.position.pieces()) {
            if (!is_stopped(piece.start)) {
                // Adding zero turns -0 into 0.
                speed.set(piece.start,
                          fmt::format("{}{:.3g}×", name, group_speed(chart, group, piece.start) + 0.0));
            }
        }
    }
    Changes spacing{marks, start, Kind::speed, "↕ 1×"};
    for (const charts::Curve::Piece& piece : chart.scroll.scale.pieces()) {
        // A tween is marked where it arrives.
        if (piece.per_second == 0) {
            spacing.set(piece.start, fmt::format("↕ {:.3g}×", piece.value));
        }
    }
}

} // namespace

std::vector<Mark> marks_of(const charts::Chart& chart, SongTime start) {
    std::vector<Mark> marks;
    add_tempo_marks(chart.tempo, start, marks);
    add_speed_marks(chart, start, marks);
    for (const charts::Label& label : chart.labels) {
        marks.push_back({label.time, Kind::label, label.text});
    }
    std::erase_if(marks, [start](const Mark& mark) { return mark.time < start; });
    std::ranges::stable_sort(marks, {}, &Mark::time);
    return marks;
}

} // namespace tutti::stage::overview
