#include "charts/lint/active_notes.h"
#include "charts/lint/checks.h"

#include <algorithm>
#include <cmath>

namespace tutti::charts::lint {
namespace {

/// Of a ribbon's middle; half a lane away is beside it.
constexpr double on_ribbon_lanes = 0.25;

/// `time` is after the head and before the end.
double ribbon_lane_at(const Chart& chart, const Note& hold, SongTime time) {
    const Path path = chart.path_of(hold);
    const Node* next = std::ranges::lower_bound(path.begin(), path.end() - 1, time, {}, &Node::time);
    const Node from = next == path.begin() ? Node{.time = hold.time, .lane = hold.lane} : next[-1];
    return std::lerp(double{from.lane}, double{next->lane},
                     to_seconds(time - from.time) / to_seconds(next->time - from.time));
}

} // namespace

void check_note_in_hold(Inspection& inspection) {
    const Chart& chart = inspection.chart();
    ActiveNotes holds;
    for_each_note_to_hit(chart, [&](const Note& note) {
        for (const Note& hold : holds.at(note)) {
            if (note.time - hold.time > same_time &&
                std::abs(ribbon_lane_at(chart, hold, note.time) - note.lane) < on_ribbon_lanes) {
                inspection.warn(note.source,
                                "the note at {:.3f} s lies on the hold from {:.3f} s to {:.3f} s",
                                to_seconds(note.time), to_seconds(hold.time), to_seconds(hold.end()));
                return;
            }
        }
        if (note.hold) {
            holds.add(note);
        }
    });
}

} // namespace tutti::charts::lint
