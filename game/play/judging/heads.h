#pragma once

#include "game/play/judging/court.h"

namespace tutti::play {

/// Gives a waiting note its verdict. `offset` is how late the input was that earned it, if one did.
inline void judge_head(Court& court, Waiting& head, Verdict verdict, std::optional<SongTime> offset) {
    const charts::Note& note = head.note;
    const std::uint32_t row_notes = court.waiting.close(head);
    const bool is_scored_at_its_end =
        note.hold && is_hit(verdict) && court.rules.surface && court.rules.surface->slide.single_note;
    court.gameplay.record(
        {.time = court.now,
         .offset = offset ? std::optional(court.rules.rate.real_time(*offset)) : std::nullopt,
         .note = note,
         .lane = court.lanes.seen(note.lane),
         .verdict = verdict,
         .flick = note.kind == charts::NoteKind::flick,
         .scored = row_notes > 0 && !is_scored_at_its_end,
         .skill = note.skill,
         .row_notes = row_notes,
         .due = note.time},
        head.lane);
}

/// Makes one note of `head` and its repeats, which must have been admitted.
inline void absorb_repeats(Court& court, Waiting& head) {
    const SongTime until = head.note.time + court.rules.repeats_within;
    for (Waiting* repeat = court.waiting.after(head); repeat != nullptr && repeat->note.time < until;
         repeat = court.waiting.after(head)) {
        head.note.hold = head.note.hold || repeat->note.hold;
        head.note.length = repeat->note.hold ? std::max(head.note.end(), repeat->note.end()) - head.note.time
                                             : head.note.length;
        court.waiting.close(*repeat);
    }
}

/// Ends the wait for a note that nobody played: a miss, unless it is a mine.
inline void expire_head(Court& court, Waiting& head) {
    const bool is_mine = head.queue == Queue::mines;
    if (is_mine) {
        court.waiting.close(head);
    } else {
        if (head.queued) {
            absorb_repeats(court, head);
        }
        judge_head(court, head, Verdict::miss, std::nullopt);
    }
    if (is_mine || !head.note.hold || !court.rules.holds_outlive_heads()) {
        court.bury(head.index, head.note);
    }
}

/// Finds the note that an input goes to. It looks past the line only when no note is exactly on time, so a
/// dense chart that is played exactly keeps next to nothing waiting.
template <typename Search>
Waiting* find_head(Court& court, SongTime early_reach, Search search) {
    court.waiting.admit_through(court.now);
    Waiting* head = search();
    if (head == nullptr || head->note.time != court.now || head->queue == Queue::mines) {
        court.waiting.admit_through(court.now + early_reach);
        head = search();
    }
    return head;
}

} // namespace tutti::play
