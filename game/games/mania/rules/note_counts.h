#pragma once

#include "charts/chart.h"
#include "charts/note_stream.h"

namespace tutti::games::mania {

/// Of the player's notes that are not mines.
struct NoteCounts {
    explicit NoteCounts(const charts::Chart& chart) {
        for (charts::NoteStream stream(*chart.notes); const charts::Note* note = stream.peek();
             stream.pop()) {
            if (note->kind != charts::NoteKind::mine && !note->fake && chart.lanes.is_human(note->side)) {
                ++heads;
                heads_and_tails += note->hold ? 2 : 1;
            }
        }
    }

    std::uint64_t heads = 0;
    std::uint64_t heads_and_tails = 0;
};

} // namespace tutti::games::mania
