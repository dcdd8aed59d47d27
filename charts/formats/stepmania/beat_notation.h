#pragma once

#include "charts/chart.h"
#include "charts/formats/stepmania/timing_tags.h"
#include "charts/time_notation.h"

namespace tutti::charts::stepmania {

/// Beats from beat 0, as in the timing tags. It keeps those tags for the writer: a warp puts many rows at one
/// time, so no tempo map can give them back.
class BeatNotation final : public TimeNotation {
public:
    explicit BeatNotation(TimingTags tags);

    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override;
    std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const override;

    /// Without the entries' text.
    const TimingTags& tags() const { return tags_; }

private:
    TimingTags tags_;
};

/// Null unless the chart comes from a simfile.
const BeatNotation* notation_of(const Chart& chart);

} // namespace tutti::charts::stepmania
