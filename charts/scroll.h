#pragma once

#include "charts/curve.h"
#include "charts/note.h"

#include <optional>

namespace tutti::charts {

/// What a chart measures the distance of a note from the line in.
enum class ScrollUnit : std::uint8_t {
    /// Of travel at normal speed.
    seconds,
    beats,
    /// Of a 720-high screen.
    pixels,
    /// Hundredths of the way from where notes appear to the line.
    track,
};

struct ScrollGroup {
    /// The number that the chart gives it.
    std::uint32_t number = 0;
    /// How far the group has travelled. A note's own position is this at the note's time.
    Curve position{0, 1};
    /// Stretches this group's distances, on top of `Scroll::scale`.
    Curve scale{1, 0};
};

/// Where notes are on their way to the line. Judging never looks at it.
struct Scroll {
    ScrollUnit unit = ScrollUnit::seconds;
    /// The chart's usual speed, above 0. A playfield that thinks in another unit converts with it.
    double units_per_second = 1;
    /// `NoteDetails::group` and `Node::group` are indices into this; there is always one.
    std::vector<ScrollGroup> groups{1};
    /// Stretches every distance at once; may be zero or negative.
    Curve scale{1, 0};
    /// The same for every side but the player's, where it differs.
    std::optional<Curve> others_scale;
    /// A hold's body covers every position that its group passes between its ends. Else it only joins them.
    bool holds_span_turns = false;

    const Curve& scale_of(int side) const { return side != 0 && others_scale ? *others_scale : scale; }

    double position_of(const Note& note, const NoteDetails& details) const {
        return details.position ? *details.position : groups[details.group].position.at(note.time);
    }

    double position_of(const Node& node) const {
        return node.position ? *node.position : groups[node.group].position.at(node.time);
    }

    /// How far a position in a group is from the line, positive on the side that notes come from.
    double distance(double position, std::uint32_t group, SongTime now, int side = 0) const {
        return (position - groups[group].position.at(now)) * groups[group].scale.at(now) *
               scale_of(side).at(now);
    }
};

} // namespace tutti::charts
