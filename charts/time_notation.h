#pragma once

#include "charts/song_time.h"

#include <string>
#include <string_view>

namespace tutti::charts {

class TempoMap;

/// The way a chart's own format writes a time, so that an author can read one off and type one in.
class TimeNotation {
public:
    virtual ~TimeNotation() = default;
    /// The time as the format would write it, snapped to the nearest `1 / steps_per_beat` of a beat.
    virtual std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const = 0;
    /// Nothing if the text is not in this notation.
    virtual std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const = 0;
    /// A lane as the format writes it; empty where that is its plain number.
    virtual std::string write_lane(float /*lane*/, int /*lanes*/) const { return {}; }
};

} // namespace tutti::charts
