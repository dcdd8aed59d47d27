#pragma once

#include "charts/chart.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tutti::playfields {

/// A point on the centre line of a hold.
struct PathPoint {
    SongTime time{};
    float lane = 0;
    double position = 0;
};

/// The moments between two others at which a curve goes lower, and higher, than it is at either: in time
/// order, and `from` for one that never comes. It looks at a few thousand bends at most.
std::array<SongTime, 2> farthest_turns(const charts::Curve& curve, SongTime from, SongTime to);

/// Calls `visit(from, to, group)` for each straight piece of a hold from `start` on, in time order.
///
/// A ribbon scrolls with the node that it leads to. Its lane changes evenly with time, so a slanted one is
/// cut every quarter lane, and bends where the scroll speed changes.
template <typename Visit>
void for_each_ribbon_piece(const charts::Chart& chart, const charts::Note& note, SongTime start,
                           Visit&& visit) {
    constexpr float cuts_per_lane = 4;
    constexpr float most_cuts = 64;

    const charts::NoteDetails& details = chart.details_of(note);
    charts::Node previous{.time = note.time, .lane = note.lane, .position = details.position};
    for (const charts::Node& node : chart.path_of(note)) {
        const charts::Curve& curve = chart.scroll.groups[node.group].position;
        const auto point_at = [&](SongTime time) -> PathPoint {
            if (time >= node.time && node.time > previous.time) {
                return {node.time, node.lane, chart.scroll.position_of(node)};
            }
            if (time <= previous.time) {
                return {time, previous.lane, previous.position.value_or(curve.at(time))};
            }
            const double share = to_seconds(time - previous.time) / to_seconds(node.time - previous.time);
            return {time, std::lerp(previous.lane, node.lane, static_cast<float>(share)), curve.at(time)};
        };
        if (start < node.time || start <= previous.time) {
            PathPoint from = point_at(std::max(start, previous.time));
            const SongTime first = from.time;
            const auto cuts =
                static_cast<int>(std::min(std::abs(node.lane - from.lane) * cuts_per_lane, most_cuts));
            for (int cut = 1; cut <= cuts; ++cut) {
                const PathPoint to = point_at(first + (node.time - first) * cut / (cuts + 1));
                visit(from, to, node.group);
                from = to;
            }
            if (chart.scroll.holds_span_turns && cuts == 0) {
                for (const SongTime turn : farthest_turns(curve, first, node.time)) {
                    if (turn > first) {
                        const PathPoint to = point_at(turn);
                        visit(from, to, node.group);
                        from = to;
                    }
                }
            }
            visit(from, PathPoint{node.time, node.lane, chart.scroll.position_of(node)}, node.group);
        }
        previous = node;
    }
}

} // namespace tutti::playfields
