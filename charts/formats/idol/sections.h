#pragma once

#include "charts/tempo_map.h"

#include <map>

namespace tutti::charts::idol {

/// A stretch of one tempo with its own count of bars, as ESM and LIVESIM have them.
struct Section {
    /// Seconds to bar 0.
    double offset = 0;
    double beats_per_bar = 4;
    double bpm = 120;

    /// A chart that counts in beats alone may give its bars no length.
    bool has_bars() const;
    double seconds_at(double bar, double beat) const {
        return offset + (bar * beats_per_bar + beat) * 60 / bpm;
    }
};

/// By the number that the chart calls each.
using Sections = std::map<long long, Section>;

/// Each section lasts until the next one's offset, and starts a bar on a whole beat.
TempoMap tempo_of_sections(std::vector<Section> sections);

struct GridPlace {
    long long section = 0;
    long long bar = 0;
    /// From the start of the bar.
    long long steps = 0;
};

/// The nearest step in the section that `time` lies in. Nothing before the first section.
std::optional<GridPlace> snap_to_grid(const Sections& sections, SongTime time, int steps_per_beat);

} // namespace tutti::charts::idol
