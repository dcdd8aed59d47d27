#pragma once

#include "charts/lint/inspection.h"
#include "charts/note_stream.h"

namespace tutti::charts::lint {

void check_stacked_notes(Inspection& inspection);
void check_note_in_hold(Inspection& inspection);
void check_lane_range(Inspection& inspection);
void check_too_many_notes(Inspection& inspection);
void check_past_end(Inspection& inspection);
void check_never_visible(Inspection& inspection);
void check_no_music(Inspection& inspection);
void check_late_event(Inspection& inspection);

/// Visits, in time order, the notes that a person must hit. Mines, fakes and the computer's notes can lie
/// anywhere.
void for_each_note_to_hit(const Chart& chart, auto&& visit) {
    for (NoteStream stream(*chart.notes); const Note* note = stream.peek(); stream.pop()) {
        if (chart.lanes.is_human(note->side) && !note->fake && note->kind != NoteKind::mine) {
            visit(*note);
        }
    }
}

} // namespace tutti::charts::lint
