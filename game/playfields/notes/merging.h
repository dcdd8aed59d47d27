#pragma once

#include "charts/chart.h"

#include <algorithm>

/// Notes that would be drawn on top of each other are drawn as one.
namespace tutti::playfields {

inline constexpr std::size_t lane_slots = std::size_t{2} * charts::limits::sides * charts::limits::lanes;

/// A number below `lane_slots`, the same for notes that can merge.
inline std::size_t lane_slot(const charts::Note& note) {
    const auto lane = static_cast<std::size_t>(std::clamp(note.lane, 0.0F, charts::limits::lanes - 1.0F));
    return (lane * charts::limits::sides + note.side) * 2 + (note.kind == charts::NoteKind::mine ? 1 : 0);
}

/// For two notes of one slot at nearly one place.
inline bool can_merge(const charts::Chart& chart, const charts::Note& kept, const charts::Note& later) {
    const charts::NoteDetails& a = chart.details_of(kept);
    const charts::NoteDetails& b = chart.details_of(later);
    return kept.lane == later.lane && kept.kind == later.kind && kept.fake == later.fake && a.path.empty() &&
           (&a == &b ||
            (a.group == b.group && a.speed == b.speed && a.visibility == b.visibility && b.path.empty()));
}

inline void merge_into(charts::Note& kept, const charts::Note& later) {
    if (later.hold) {
        kept.hold = true;
        kept.length = std::max(kept.length, later.end() - kept.time);
    }
}

} // namespace tutti::playfields
