#pragma once

#include "charts/chart.h"

namespace tutti::stage::overview {

/// A few words beside a column.
struct Mark {
    enum class Kind { tempo, meter, speed, label };
    SongTime time{};
    Kind kind = Kind::tempo;
    std::string text;
    /// The index of the scroll group whose speed it gives.
    std::size_t group = 0;
};

/// In time order: the tempo at `start`, and from then on each change of tempo, meter and scroll speed,
/// each stop and warp, and each label.
std::vector<Mark> marks_of(const charts::Chart& chart, SongTime start);

} // namespace tutti::stage::overview
