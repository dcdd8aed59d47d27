#pragma once

#include "charts/formats/writing/losses.h"

namespace tutti::charts {

struct LaneFit {
    int lanes = 4;
    /// With this, chords are thinned to so many notes, and to what makes no new quick jack. Without it a note
    /// is dropped only where no lane is left.
    std::optional<int> hands;
};

/// Gives `chart` those notes, which are its own in time order, on whole lanes of another count. Each stays
/// near its share of the width, and chords keep their order from left to right. None lies on another or on a
/// hold.
void fit_lanes(Chart& chart, std::span<const Note> notes, const LaneFit& fit, Losses& losses);

} // namespace tutti::charts
