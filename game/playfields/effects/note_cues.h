#pragma once

#include "game/playfields/drawing.h"
#include "game/playfields/notes/visible_notes.h"
#include "game/ui/theme.h"

/// What a note's look says, in the same way on every playfield.
namespace tutti::playfields {

/// The rotation that turns a shape which points up to point this way.
inline float rotation_of(charts::Direction direction) {
    switch (direction) {
    case charts::Direction::left: return -engine::quarter_turn;
    case charts::Direction::right: return engine::quarter_turn;
    case charts::Direction::down: return engine::half_turn;
    case charts::Direction::up:
    case charts::Direction::any: break;
    }
    return 0;
}

/// Calls `visit(node, approach)` for each judged point of a hold's `path` that is on the screen, and yet to
/// be passed.
template <typename Visit>
void for_each_judged_node(const VisibleNotes& notes, const VisibleNote& hold,
                          std::span<const charts::Node> path, Visit&& visit) {
    for (const charts::Node& node : path.subspan(std::min<std::size_t>(hold.nodes_passed, path.size()))) {
        const float approach = notes.approach_of(hold, node);
        if (node.kind != charts::NodeKind::turn && notes.on_screen(approach)) {
            visit(node, approach);
        }
    }
}

/// A colour of a note that is lost, or on the way to it, by at least `least_loss` from 0 to 1. It goes dark
/// and grey, not see-through, so that it keys out as cleanly as any other.
inline Colour worn(Colour colour, const VisibleNote& note, float least_loss = 0) {
    const float loss = note.state == VisibleNote::State::dead ? 1 : std::max(1 - note.life, least_loss);
    return mix(colour, theme::rule, 0.8F * loss);
}

} // namespace tutti::playfields
