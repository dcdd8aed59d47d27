#pragma once

#include "charts/song_time.h"

#include <optional>

namespace tutti::app {

/// The part that is practised. It repeats once it has an end.
struct Loop {
    std::optional<SongTime> from;
    std::optional<SongTime> to;

    bool operator==(const Loop&) const = default;
};

} // namespace tutti::app
