#pragma once

#include "charts/song_time.h"

#include <algorithm>
#include <iterator>
#include <vector>

namespace tutti::charts::mod {

/// A value with its history, so that any moment can be looked up without playing up to it.
template <typename Value>
class Changing {
public:
    /// What readers and scripts change.
    Value latest{};

    /// Makes `latest` the value from `time` on. Times never go back. Returns whether it was news.
    bool commit(SongTime time) {
        const bool is_news = changes_.empty() || !(changes_.back().value == latest);
        if (is_news) {
            changes_.push_back({time, latest});
        }
        return is_news;
    }

    /// The first value also covers all earlier time.
    const Value& at(SongTime time) const {
        if (changes_.empty()) {
            return latest;
        }
        const auto next = std::ranges::upper_bound(changes_, time, {}, &Change::time);
        return (next == changes_.begin() ? next : std::prev(next))->value;
    }

    bool is_constant() const { return changes_.size() <= 1; }

private:
    struct Change {
        SongTime time;
        Value value;
    };
    std::vector<Change> changes_;
};

} // namespace tutti::charts::mod
