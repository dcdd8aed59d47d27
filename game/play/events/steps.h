#pragma once

#include "charts/song_time.h"

#include <algorithm>
#include <vector>

namespace tutti::play {

/// A value that stays until it is set again.
template <typename Value>
class Steps {
public:
    struct Step {
        SongTime since{};
        Value value;
    };

    explicit Steps(Value initial = {}) : steps_{{-time_limit, std::move(initial)}} {}

    /// `time` is no earlier than that of any earlier call.
    void set(SongTime time, Value value) { steps_.push_back({time, std::move(value)}); }

    const Step& at(SongTime time) const {
        return *(std::ranges::upper_bound(steps_.begin() + 1, steps_.end(), time, {}, &Step::since) - 1);
    }

private:
    std::vector<Step> steps_;
};

} // namespace tutti::play
