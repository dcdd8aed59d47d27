#pragma once

#include "charts/scroll.h"

/// A chart's scroll curves, as the lists of changes that files have.
namespace tutti::charts {

struct ScrollSpeed {
    SongTime time{};
    /// A multiple of the chart's usual speed.
    double factor = 1;
};

/// Each differs from the one before. The first also covers all earlier time.
std::vector<ScrollSpeed> scroll_speeds(const Scroll& scroll, std::size_t group);
double factor_at(std::span<const ScrollSpeed> speeds, SongTime time);

/// Whether any group's position skips ahead, which no speed can say.
bool has_jumps(const Scroll& scroll);

/// A straight move of the notes' spacing to a new multiple.
struct Stretch {
    SongTime time{};
    double factor = 1;
    SongTime length{};
};

/// None for a scale that stays at 1.
std::vector<Stretch> stretches_of(const Curve& scale);

} // namespace tutti::charts
