#include "game/play/judging/column_judge.h"

#include "game/play/judging/best_of.h"
#include "game/play/judging/column_input.h"
#include "game/play/judging/heads.h"

#include <tuple>

namespace tutti::play {

void ColumnJudge::feed(const Input& input, Contact& contact) {
    feed_columns(court_, input, contact, *this);
}

void ColumnJudge::press(int lane, bool was_down) {
    sustains_.press(lane, was_down);
    Waiting* head = find_head(court_, court_.rules.tap.early_reach(), [&] {
        return court_.rules.nearest_note ? nearest_note(lane) : earliest_note(lane);
    });
    if (head == nullptr) {
        court_.gameplay.record_stray_press(court_.now);
    } else if (head->queue == Queue::mines) {
        judge_head(court_, *head, Verdict::mine, std::nullopt);
    } else if (head->queue == Queue::pressed) {
        if (court_.rules.repeats_within > SongTime{}) {
            const charts::NoteIndex index = head->index;
            court_.waiting.admit_through(head->note.time + court_.rules.repeats_within);
            head = court_.waiting.find(index);
            absorb_repeats(court_, *head);
        }
        hit(*head);
    }
}

void ColumnJudge::lift(int lane) {
    if (!court_.contacts.is_down(lane)) {
        sustains_.release(lane);
    }
    if (court_.rules.nearest_note) {
        Waiting* head = find_head(court_, court_.rules.tap.early_reach(), [&] { return nearest_note(lane); });
        if (head != nullptr && head->queue == Queue::lifts) {
            hit(*head);
        }
    }
}

inline void ColumnJudge::hit(Waiting& head) {
    const SongTime offset = court_.now - head.note.time;
    judge_head(court_, head, court_.rules.tap.grade(offset).value_or(Verdict::miss), offset);
    const bool has_begun = court_.rules.sustain.checkpoints && court_.waiting.has_crossed(head);
    if (head.note.hold && !has_begun) {
        sustains_.begin(head, true);
    }
}

void ColumnJudge::cross(Waiting& head) {
    const bool is_down = court_.contacts.is_down(head.lane);
    if (head.queue == Queue::mines) {
        if (is_down && court_.rules.mines_under_foot) {
            judge_head(court_, head, Verdict::mine, std::nullopt);
        }
    } else if (head.note.hold && court_.rules.sustain.checkpoints) {
        if (is_down) {
            judge_head(court_, head, Verdict::tier1, std::nullopt);
        }
        sustains_.begin(head, is_down);
    }
}

inline Waiting* ColumnJudge::earliest_note(int lane) {
    const auto earliest = [&](Queue queue, const Windows& windows) {
        Waiting* head = court_.waiting.first_from(queue, lane, court_.now - windows.late_reach());
        return head != nullptr && head->note.time <= court_.now + windows.early_reach() ? head : nullptr;
    };
    Waiting* head = earliest(Queue::pressed, court_.rules.tap);
    return head != nullptr ? head : earliest(Queue::mines, court_.rules.mine);
}

Waiting* ColumnJudge::nearest_note(int lane) {
    BestOf<Waiting, std::tuple<SongTime, bool, charts::NoteIndex>> best;
    for (const Queue queue : {Queue::pressed, Queue::lifts, Queue::mines}) {
        if (Waiting* head = court_.waiting.nearest(queue, lane, court_.now)) {
            const SongTime offset = court_.now - head->note.time;
            const bool is_mine = queue == Queue::mines;
            if ((is_mine ? court_.rules.mine : court_.rules.tap).grade(offset)) {
                best.consider(*head, {std::chrono::abs(offset), is_mine, head->index});
            }
        }
    }
    return best.get();
}

} // namespace tutti::play
