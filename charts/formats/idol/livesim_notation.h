#pragma once

#include "charts/formats/idol/sections.h"
#include "charts/time_notation.h"

namespace tutti::charts::idol {

/// `SECTION BAR BEAT`, as a note's line begins: `0 12 1.5`.
class LivesimNotation final : public TimeNotation {
public:
    explicit LivesimNotation(Sections sections) : sections_(std::move(sections)) {}

    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override;
    std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const override;

    /// Nothing if there is no such section. In section -1, `bar` is the time itself.
    std::optional<double> seconds_at(double section, double bar, double beat) const;

    const Sections& sections() const { return sections_; }

private:
    Sections sections_;
};

} // namespace tutti::charts::idol
