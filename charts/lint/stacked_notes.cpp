#include "charts/lint/active_notes.h"
#include "charts/lint/checks.h"

#include <algorithm>

namespace tutti::charts::lint {

void check_stacked_notes(Inspection& inspection) {
    ActiveNotes active;
    for_each_note_to_hit(inspection.chart(), [&](const Note& note) {
        const bool is_stacked = std::ranges::any_of(active.at(note), [&](const Note& other) {
            return other.lane == note.lane && note.time - other.time <= same_time;
        });
        if (is_stacked) {
            inspection.warn(note.source, "another note is in this lane at {:.3f} s", to_seconds(note.time));
        } else {
            active.add(note);
        }
    });
}

} // namespace tutti::charts::lint
