#pragma once

#include "charts/formats/stepmania/timeline.h"

namespace tutti::charts::stepmania {

/// The rows of a chart's judged notes, in any order.
struct JudgedRows {
    struct Hold {
        Row head = 0;
        Row tail = 0;
    };
    std::vector<Hold> holds;
    /// Of taps, lifts and the heads of holds.
    std::vector<Row> steps;
};

/// When holds are checked under pump rules, in order. It stops at `most`.
std::vector<SongTime> find_checkpoints(JudgedRows rows, const Timeline& timeline, std::size_t most);

} // namespace tutti::charts::stepmania
