#include "charts/lint/checks.h"

#include <cmath>

namespace tutti::charts::lint {

void check_lane_range(Inspection& inspection) {
    const Chart& chart = inspection.chart();
    // A note may sit on the outer edge of an outer lane, and a turn may swing wider.
    const float centre = static_cast<float>(chart.lanes.count - 1) / 2;
    const float reach = static_cast<float>(chart.lanes.count) / 2;
    const auto check = [&](float lane, SongTime time, SourceOffset source) {
        if (std::abs(lane - centre) > reach) {
            inspection.warn(source, "the note at {:.3f} s is off the {} lanes, to the {}", to_seconds(time),
                            chart.lanes.count, lane < centre ? "left" : "right");
        }
    };
    for_each_note_to_hit(chart, [&](const Note& note) {
        check(note.lane, note.time, note.source);
        for (const Node& node : chart.details_of(note).path) {
            if (node.kind != NodeKind::turn) {
                check(node.lane, node.time, node.source);
            }
        }
    });
}

} // namespace tutti::charts::lint
