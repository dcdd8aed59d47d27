#pragma once

#include "charts/formats/idol/sections.h"
#include "charts/formats/writing/tidy.h"

/// Sections as the writers of ESM and LIVESIM need them.
namespace tutti::charts::idol {

/// One for each step of the tempo, with its numbers as they will be written. None starts before `earliest`
/// seconds: one that would begins at its first bar line from then on.
Sections sections_of(const TempoMap& tempo, long long first_number, double earliest, double slack);

struct SectionPlace {
    long long section = 0;
    long long bar = 0;
    double beats_per_bar = 4;
    /// From the start of the bar, and the same as a line of the grid if it is on one.
    double beats = 0;
    std::optional<Fraction> line;
    /// What the file will then say.
    SongTime time{};
};

class SectionGrid {
public:
    /// `slack` is how many seconds a time may move to lie on a line.
    SectionGrid(const Sections& sections, double slack);

    /// Nothing before the first section.
    std::optional<SectionPlace> place_of(SongTime time) const;

private:
    using Numbered = std::pair<long long, Section>;

    SectionPlace place_in(const Numbered& numbered, SongTime time) const;

    /// By offset.
    std::vector<Numbered> sections_;
    double slack_;
};

} // namespace tutti::charts::idol
