#pragma once

#include "charts/formats/idol/sections.h"
#include "charts/time_notation.h"

namespace tutti::charts::idol::esm {

/// `1:23_0+0/4`. Parts that are left out are those of section 1, bar 0, beat 0.
class Notation final : public TimeNotation {
public:
    explicit Notation(Sections sections) : sections_(std::move(sections)) {}

    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override;
    std::optional<SongTime> read(std::string_view text, const TempoMap& tempo) const override;
    std::string write_lane(float lane, int lanes) const override;

    const Sections& sections() const { return sections_; }

private:
    Sections sections_;
};

} // namespace tutti::charts::idol::esm
