#include "game/playfields/idol/note_sprites.h"

#include "game/playfields/effects/note_cues.h"

#include <algorithm>
#include <tuple>

namespace tutti::playfields {
namespace {

bool takes_simultaneous_mark(const NoteSprite& sprite) {
    const VisibleNote& owner = *sprite.owner;
    const bool is_due =
        sprite.is_head ? owner.state == VisibleNote::State::waiting : owner.state != VisibleNote::State::dead;
    return is_due && !owner.note.fake && owner.opacity > 0 && sprite.role != NoteRole::knot &&
           sprite.role != NoteRole::mine;
}

} // namespace

NoteRole role_of(const charts::Note& note) {
    switch (note.kind) {
    case charts::NoteKind::flick: return NoteRole::flick;
    case charts::NoteKind::mine: return NoteRole::mine;
    case charts::NoteKind::lift: return NoteRole::lift;
    case charts::NoteKind::ensemble: return NoteRole::finale;
    case charts::NoteKind::tap: break;
    }
    return note.hold ? NoteRole::hold_head : NoteRole::tap;
}

NoteSprites::NoteSprites(const charts::Chart& chart) : chart_(&chart) {
    // More than fill the lanes. Past it, the notes that are due last wait their turn.
    constexpr std::size_t most_sprites = 4096;
    sprites_.reserve(most_sprites);
}

std::span<const NoteSprite> NoteSprites::gather(const VisibleNotes& notes) {
    sprites_.clear();
    for (const VisibleNote& visible : notes.all()) {
        if (!chart_->lanes.is_human(visible.note.side)) {
            continue;
        }
        if (visible.head_on_screen) {
            add({.owner = &visible,
                 .role =
                     visible.state == VisibleNote::State::held ? NoteRole::hold_head : role_of(visible.note),
                 .direction = notes.seen(visible.details->direction),
                 .lane = visible.lane,
                 .approach = visible.approach,
                 .time = visible.note.time,
                 .group = visible.details->group,
                 .is_head = true,
                 .skill = visible.note.skill});
        }
        add_nodes(notes, visible);
    }
    std::ranges::sort(sprites_, [](const NoteSprite& a, const NoteSprite& b) {
        return std::tie(b.approach, a.group, b.time, a.lane, a.is_head, a.owner) <
               std::tie(a.approach, b.group, a.time, b.lane, b.is_head, b.owner);
    });
    pair_simultaneous();
    return sprites_;
}

void NoteSprites::add(const NoteSprite& sprite) {
    if (sprites_.size() < sprites_.capacity()) {
        sprites_.push_back(sprite);
    }
}

void NoteSprites::add_nodes(const VisibleNotes& notes, const VisibleNote& hold) {
    const charts::Path path(hold.note, *hold.details);
    for_each_judged_node(notes, hold, path, [&](const charts::Node& node, float approach) {
        const NoteRole plain_role = &node == &path.back() ? NoteRole::hold_end : NoteRole::knot;
        add({.owner = &hold,
             .role = node.kind == charts::NodeKind::flick ? NoteRole::flick : plain_role,
             .direction = notes.seen(node.direction),
             .lane = notes.seen(node.lane),
             .approach = approach,
             .time = node.time,
             .group = node.group,
             .skill = node.skill});
    });
}

void NoteSprites::pair_simultaneous() {
    constexpr SongTime tolerance = std::chrono::milliseconds(1);
    NoteSprite* previous = nullptr;
    for (NoteSprite& sprite : sprites_) {
        if (!takes_simultaneous_mark(sprite)) {
            continue;
        }
        if (previous != nullptr && previous->group == sprite.group && previous->lane != sprite.lane &&
            previous->owner->note.side == sprite.owner->note.side &&
            std::chrono::abs(previous->time - sprite.time) <= tolerance) {
            previous->simultaneous = true;
            sprite.simultaneous = true;
            sprite.partner = previous;
        }
        previous = &sprite;
    }
}

} // namespace tutti::playfields
