#pragma once

#include "charts/chart.h"

#include <algorithm>

namespace tutti::play {

/// Turns the chart's lanes into those that the player sees.
class LaneMap {
public:
    LaneMap(const charts::Lanes& lanes, bool mirror)
        : count_(std::clamp(lanes.count, 1, charts::limits::lanes)),
          last_(static_cast<float>(count_ - 1)), lanes_{.count = count_,
                                                        .shared = lanes.shared,
                                                        .unmirrored = lanes.unmirrored},
          mirror_(mirror) {}

    int count() const { return count_; }
    bool is_human(int side) const { return strumline(side) == 0; }
    /// Which set of lanes a side plays on.
    int strumline(int side) const { return lanes_.shared ? 0 : side; }

    float seen(float lane) const { return mirror_ ? lanes_.mirrored(lane) : lane; }

    charts::Direction seen(charts::Direction direction) const {
        using enum charts::Direction;
        if (!mirror_ || (direction != left && direction != right)) {
            return direction;
        }
        return direction == left ? right : left;
    }

    /// A note off the edge belongs to the outermost key.
    float within_keys(float seen_lane) const { return std::clamp(seen_lane, 0.0F, last_); }

    /// The whole lane that is nearest; the right one of two.
    int home(float seen_lane) const { return static_cast<int>(within_keys(seen_lane) * 2 + 1) / 2; }
    int home_of(const charts::Note& note) const { return home(seen(note.lane)); }

private:
    int count_;
    float last_;
    charts::Lanes lanes_;
    bool mirror_;
};

} // namespace tutti::play
