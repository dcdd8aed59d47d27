#pragma once

#include "game/play/result.h"

namespace tutti::play {

/// How hits were timed and how the play went, in counters whose size does not depend on the chart.
class Statistics {
public:
    /// The history covers the time from `first` to `last`.
    Statistics(SongTime first, SongTime last, double starting_life);

    /// Judgements come in time order. `life` is what this one left.
    void add(const Judgement& judgement, double life);

    Timing timing() const;
    std::vector<Stretch> history() const;

private:
    struct OpenStretch {
        double life = 0;
        std::uint64_t hits = 0;
        std::uint64_t misses = 0;
        std::uint64_t timed_hits = 0;
        std::int64_t offset_sum = 0;
    };

    void add_offset(std::chrono::microseconds offset);

    SongTime stretch_length_;
    SongTime stretch_end_;
    std::vector<OpenStretch> stretches_;
    std::size_t current_ = 0;
    Timing timing_;
    /// Of microseconds.
    double square_sum_ = 0;
};

} // namespace tutti::play
