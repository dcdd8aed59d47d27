#include "game/play/judging/judge.h"

namespace tutti::play {

Judge::Judge(const charts::Chart& chart, const PlayOptions& options, const Rules& rules, Gameplay& gameplay)
    : court_{.chart = chart,
             .rules = rules,
             .gameplay = gameplay,
             .lanes = LaneMap(chart.lanes, options.mirror),
             .contacts =
                 Contacts(LaneMap(chart.lanes, options.mirror), options.playfield.touch.spread, rules.rate),
             .waiting = WaitingNotes(chart, options, rules.rows && chart.judged_by_row)},
      style_(style_for(court_)) {}

Judge::Style Judge::style_for(Court& court) {
    if (court.rules.surface) {
        return Style(std::in_place_type<SurfaceJudge>, court, *court.rules.surface);
    }
    if (court.rules.make_referee) {
        return Style(std::in_place_type<RefereedJudge>, court);
    }
    return Style(std::in_place_type<ColumnJudge>, court);
}

void Judge::feed(const Input& input) {
    if (input.time > court_.now) {
        advance_to(input.time);
    }
    if (Contact* contact = court_.contacts.source_of(input)) {
        std::visit([&](auto& style) { style.feed(input, *contact); }, style_);
        notice_completion();
    }
}

void Judge::advance_to(SongTime time) {
    // Past every deadline that a chart can have, and short of `forever`.
    time = std::min(time, 3 * time_limit);
    for (SongTime deadline = next_deadline(); deadline < time; deadline = next_deadline()) {
        pass(deadline);
    }
    court_.now = std::max(court_.now, time);
}

void Judge::finish() {
    while (!finished()) {
        pass(next_deadline());
    }
}

inline SongTime Judge::next_deadline() const {
    const SongTime holds =
        std::visit([](const auto& style) { return style.holds().next_deadline(); }, style_);
    const SongTime expiry = court_.waiting.oldest_open_time() + court_.rules.miss_after;
    return std::min(court_.waiting.next_crossing(), std::min(expiry, holds));
}

void Judge::pass(SongTime deadline) {
    WaitingNotes& waiting = court_.waiting;
    court_.now = deadline;
    waiting.admit_through(deadline);
    while (waiting.next_crossing() <= deadline) {
        Waiting& head = waiting.cross();
        if (head.open) {
            std::visit([&](auto& style) { style.cross(head); }, style_);
        } else if (!court_.lanes.is_human(head.note.side) && !head.note.fake) {
            court_.gameplay.record_opponent(head.index, head.note);
        }
    }
    while (waiting.oldest_open_time() + court_.rules.miss_after <= deadline) {
        std::visit([&](auto& style) { style.expire(*waiting.oldest_open()); }, style_);
    }
    std::visit(
        [&](auto& style) {
            if (style.holds().next_deadline() <= deadline) {
                style.holds().pass();
            }
        },
        style_);
    notice_completion();
}

bool Judge::holds_nothing() const {
    return std::visit([](const auto& style) { return style.holds().empty(); }, style_);
}

void Judge::notice_completion() {
    if (court_.waiting.all_closed() && completed_at_ == never && holds_nothing()) {
        completed_at_ = court_.now;
    }
}

bool Judge::finished() const {
    return court_.waiting.next_crossing() == forever && court_.waiting.oldest_open_time() == forever &&
           holds_nothing();
}

void Judge::describe(Snapshot& snapshot) const {
    snapshot.completed_at = completed_at_;
    court_.waiting.describe(snapshot);
    court_.contacts.describe(snapshot);
    std::visit([&](const auto& style) { style.holds().describe(snapshot); }, style_);
}

} // namespace tutti::play
