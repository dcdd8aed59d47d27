#pragma once

#include "charts/time_notation.h"

#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tutti::charts::funkin {

/// A legacy chart's notation also knows whose turn each section is, since the numbers of its keys depend on
/// that.
class SectionNotation final : public TimeNotation {
public:
    /// `mustHitSection`, by the time from which it holds.
    using Turns = std::map<SongTime, bool>;

    SectionNotation(std::shared_ptr<const TimeNotation> times, Turns turns)
        : times_(std::move(times)), turns_(std::move(turns)) {}

    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override {
        return times_->write(time, tempo, steps_per_beat);
    }
    std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const override {
        return times_->read(text, tempo);
    }

    /// The first section also has all that comes before it.
    bool must_hit_at(SongTime time) const {
        const auto next = turns_.upper_bound(time);
        return !turns_.empty() && (next == turns_.begin() ? next : std::prev(next))->second;
    }

private:
    std::shared_ptr<const TimeNotation> times_;
    Turns turns_;
};

} // namespace tutti::charts::funkin
