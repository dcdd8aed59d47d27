#include "game/playfields/notes/visible_notes.h"

#include "game/playfields/notes/ribbon_points.h"

#include <utility>

namespace tutti::playfields {
namespace {

using State = VisibleNote::State;

/// Longer than any note waits to be judged, at any rate and visual offset.
constexpr SongTime longest_wait = std::chrono::milliseconds(1300);

/// Whether the notes on screen are always one stretch of the stream, none of which outstays its judging.
bool scrolls_forward(const charts::Chart& chart) {
    const charts::Scroll& scroll = chart.scroll;
    const auto is_plain = [](const charts::NoteDetails& details) {
        return !details.position && details.speed == 1;
    };
    const auto is_positive = [](const charts::Curve::Piece& piece) { return piece.value > 0; };
    return chart.notes->in_memory().empty() ||
           (scroll.groups.size() == 1 && scroll.groups[0].position.never_falls() &&
            std::ranges::all_of(scroll.scale.pieces(), is_positive) &&
            std::ranges::all_of(scroll.groups[0].scale.pieces(), is_positive) &&
            std::ranges::all_of(chart.details, is_plain) &&
            std::ranges::none_of(chart.notes->in_memory(),
                                 [](const charts::Note& note) { return note.fake; }));
}

float opacity_at(float approach, charts::Visibility visibility) {
    constexpr float fade_length = 0.1F;
    const float far_half = std::clamp((approach - 0.5F) / fade_length + 0.5F, 0.0F, 1.0F);
    switch (visibility) {
    case charts::Visibility::first_half: return far_half;
    case charts::Visibility::second_half: return 1 - far_half;
    case charts::Visibility::never: return 0;
    case charts::Visibility::always: break;
    }
    return 1;
}

State state_of(play::LingeringNote::State state) {
    switch (state) {
    case play::LingeringNote::State::held: return State::held;
    case play::LingeringNote::State::loose: return State::loose;
    case play::LingeringNote::State::dead: break;
    }
    return State::dead;
}

bool is_waiting(const IndexedNote& candidate, const play::Snapshot& play) {
    return candidate.note.fake ||
           (candidate.index >= play.first_waiting.at(candidate.note.side) &&
            !std::binary_search(play.judged_ahead.begin(), play.judged_ahead.end(), candidate.index));
}

} // namespace

VisibleNotes::VisibleNotes(const charts::Chart& chart)
    : chart_(chart), projection_(chart), sampler_(chart), window_(chart, longest_wait) {
    if (!scrolls_forward(chart_)) {
        index_.emplace(chart_);
    }
    constexpr std::size_t most_lingering = 256;
    notes_.reserve(std::min<charts::NoteIndex>(max_candidates, chart_.notes->summary().count) +
                   most_lingering);
}

void VisibleNotes::update(SongTime now, const play::Snapshot& play, const Viewport& viewport, bool mirror) {
    projection_.aim(now, viewport);
    mirror_ = mirror;
    notes_.clear();
    slots_.fill({});
    for (const play::LingeringNote& lingering : play.lingering) {
        add(lingering_note(lingering));
    }
    for (const IndexedNote& candidate : candidates(play)) {
        if (is_waiting(candidate, play)) {
            add(placed(candidate));
        }
    }
}

std::span<const IndexedNote> VisibleNotes::candidates(const play::Snapshot& play) {
    if (!index_ || projection_.viewport().by_time) {
        return window_.find(projection_);
    }
    const auto sides = std::span(play.first_waiting).first(static_cast<std::size_t>(chart_.lanes.sides));
    return index_->find(projection_, *std::ranges::min_element(sides));
}

VisibleNote VisibleNotes::placed(const IndexedNote& entry) const {
    return {.index = entry.index,
            .note = entry.note,
            .details = &chart_.details_of(entry.note),
            .lane = seen(entry.note.lane),
            .approach = projection_.approach(entry.note),
            .ribbon_from = entry.note.time};
}

VisibleNote VisibleNotes::lingering_note(const play::LingeringNote& lingering) const {
    VisibleNote visible = placed({lingering.index, lingering.note});
    visible.state = state_of(lingering.state);
    visible.nodes_passed = lingering.nodes_passed;
    visible.life = lingering.life;
    // The snapshot is a moment older than the frame, and a held ribbon must end exactly at the line.
    const SongTime used_until = visible.state == State::held ? projection_.now() : lingering.held_until;
    visible.ribbon_from = std::clamp(used_until, visible.note.time, visible.note.end());
    if (visible.ribbon_from > visible.note.time) {
        move_head_to_ribbon_start(visible);
    }
    return visible;
}

void VisibleNotes::move_head_to_ribbon_start(VisibleNote& hold) const {
    bool moved = false;
    const SongTime start = std::min(hold.ribbon_from, hold.note.end() - SongTime(1));
    for_each_ribbon_piece(chart_, hold.note, start, [&](const PathPoint& from, const PathPoint&, auto group) {
        if (!std::exchange(moved, true)) {
            hold.lane = seen(from.lane);
            hold.approach =
                projection_.approach(from.time, from.position, group, projection_.speed_of(hold.note));
        }
    });
    if (hold.state == State::held) {
        hold.approach = 0;
    }
}

void VisibleNotes::add(VisibleNote visible) {
    visible.head_on_screen = on_screen(visible.approach);
    visible.opacity = opacity_at(visible.approach, visible.details->visibility);
    if (!visible.head_on_screen &&
        (!visible.note.hold || sampler_.sample(visible.note, visible.ribbon_from, projection_, 1).empty())) {
        return;
    }
    Slot& slot = slots_[lane_slot(visible.note)];
    const bool stacks = slot.latest != nullptr && slot.latest->state == visible.state &&
                        can_merge(chart_, slot.latest->note, visible.note);
    const double cell = visible.state == State::held ? 0 : projection_.cell(visible.note);
    if (!stacks) {
        slot.ribbon_until = play::never;
    }
    if (stacks && cell == slot.cell) {
        if (visible.note.hold && !slot.latest->note.hold) {
            slot.latest->ribbon_from = std::max(slot.latest->ribbon_from, slot.ribbon_until);
        }
        merge_into(slot.latest->note, visible.note);
    } else if (notes_.size() < notes_.capacity()) {
        if (stacks && visible.approach >= slot.latest->approach) {
            visible.gap = std::min(visible.approach - slot.latest->approach, 1.0F);
        }
        visible.ribbon_from = std::max(visible.ribbon_from, slot.ribbon_until);
        slot.latest = &notes_.emplace_back(visible);
        slot.cell = cell;
    }
    if (visible.note.hold) {
        slot.ribbon_until = std::max(slot.ribbon_until, visible.note.end());
    }
}

std::span<const RibbonSample> VisibleNotes::ribbon(const VisibleNote& hold, float step) const {
    const std::span<RibbonSample> samples = sampler_.sample(hold.note, hold.ribbon_from, projection_, step);
    for (RibbonSample& sample : samples) {
        sample.lane = seen(sample.lane);
    }
    return samples;
}

float VisibleNotes::approach_of(const VisibleNote& hold, const charts::Node& node) const {
    return projection_.approach(node.time, chart_.scroll.position_of(node), node.group,
                                projection_.speed_of(hold.note));
}

float VisibleNotes::approach_of(SongTime time) const {
    return projection_.approach(charts::Note{.time = time});
}

charts::Direction VisibleNotes::seen(charts::Direction direction) const {
    using enum charts::Direction;
    if (mirror_ && (direction == left || direction == right)) {
        return direction == left ? right : left;
    }
    return direction;
}

} // namespace tutti::playfields
