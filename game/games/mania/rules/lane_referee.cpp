#include "game/games/mania/rules/lane_referee.h"

#include "game/play/judging/heads.h"

#include <utility>

namespace tutti::games::mania {

using namespace play;

LaneReferee::LaneReferee(Court& court, const WholeWindows& windows, SongTime hold_reach)
    : court_(court), windows_(windows), hold_reach_(hold_reach),
      holds_(static_cast<std::size_t>(court.lanes.count())) {}

Waiting* LaneReferee::next_head(int lane) {
    const SongTime reach = windows_.reach(Verdict::miss);
    Waiting* head =
        find_head(court_, reach, [&] { return court_.waiting.first_from(Queue::pressed, lane, -forever); });
    return head != nullptr && head->note.time <= court_.now + reach ? head : nullptr;
}

void LaneReferee::release(int lane) {
    std::optional<Hold>& hold = hold_in(lane);
    if (!hold || !hold->pressed_at) {
        return;
    }
    const SongTime offset = court_.now - hold->note.end();
    if (const std::optional<Verdict> verdict = grade_release(*hold, offset)) {
        end_hold(lane, *verdict, offset);
        return;
    }
    hold->pressed_at.reset();
    hold->flawed = true;
    hold->held_until = court_.now;
    Judgement drop = judgement_of(hold->note, NotePart::end, Verdict::let_go);
    drop.scored = false;
    court_.gameplay.record(drop, lane);
}

void LaneReferee::cross(Waiting& head) {
    if (head.queue == Queue::mines) {
        expire_head(court_, head);
    }
}

void LaneReferee::begin_hold(const Waiting& head, bool pressed, bool flawed) {
    Hold begun{.note = head.note,
               .index = head.index,
               .lane = head.lane,
               .pressed_at = pressed ? std::optional(court_.now) : std::nullopt,
               .flawed = flawed};
    std::optional<Hold>& hold = hold_in(head.lane);
    if (hold && hold->pressed_at && pressed) {
        // One lane cannot be let go twice, so the hold that ends first needs no release.
        if (begun.note.end() >= hold->note.end()) {
            std::swap(begun, *hold);
        }
        const SongTime lateness = std::max(court_.now - begun.note.end(), SongTime{});
        judge_end(begun, grade_release(begun, lateness).value_or(Verdict::miss), std::nullopt);
    } else {
        if (hold) {
            judge_end(*hold, grade_overdue(*hold), std::nullopt);
        }
        hold = begun;
    }
    find_next_deadline();
}

void LaneReferee::end_hold(int lane, Verdict verdict, std::optional<SongTime> offset) {
    if (const std::optional<Hold> hold = std::exchange(hold_in(lane), std::nullopt)) {
        judge_end(*hold, verdict, offset);
        find_next_deadline();
    }
}

void LaneReferee::judge_end(const Hold& hold, Verdict verdict, std::optional<SongTime> offset) {
    court_.gameplay.record(judgement_of(hold.note, NotePart::end, verdict, offset), hold.lane);
    if (verdict == Verdict::miss) {
        court_.bury(hold.index, hold.note, hold.pressed_at ? court_.now : hold.held_until);
    }
}

Judgement LaneReferee::judgement_of(const charts::Note& note, NotePart part, Verdict verdict,
                                    std::optional<SongTime> offset) const {
    return {.time = court_.now,
            .offset = offset ? std::optional(court_.rules.rate.real_time(*offset)) : std::nullopt,
            .note = note,
            .lane = static_cast<float>(court_.lanes.home_of(note)),
            .part = part,
            .verdict = verdict,
            .due = part == NotePart::head ? note.time : note.end()};
}

void LaneReferee::pass() {
    for (const std::optional<Hold>& hold : holds_) {
        if (hold && hold->note.end() + hold_reach_ <= court_.now) {
            end_hold(hold->lane, grade_overdue(*hold));
        }
    }
}

void LaneReferee::find_next_deadline() {
    next_deadline_ = forever;
    for (const std::optional<Hold>& hold : holds_) {
        if (hold) {
            next_deadline_ = std::min(next_deadline_, std::max(hold->note.end() + hold_reach_, court_.now));
        }
    }
}

void LaneReferee::describe(Snapshot& snapshot) const {
    for (const std::optional<Hold>& hold : holds_) {
        if (hold) {
            const bool is_held = hold->pressed_at.has_value();
            snapshot.lanes[0][hold->lane].holding = is_held;
            snapshot.lingering.push_back(
                {.index = hold->index,
                 .note = hold->note,
                 .state = is_held ? LingeringNote::State::held : LingeringNote::State::loose,
                 .held_until = is_held ? snapshot.time : hold->held_until,
                 .life = is_held ? 1.0F : 0.0F});
        }
    }
}

} // namespace tutti::games::mania
