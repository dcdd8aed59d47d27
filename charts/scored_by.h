#pragma once

namespace tutti::charts {

/// What of a chart, besides its notes, some rules make a score of.
struct ScoredBy {
    bool level = false;
    bool tier = false;
    bool checkpoints = false;
    bool hold_tempo = false;
    bool parameters = false;
};

} // namespace tutti::charts
