#pragma once

#include "game/play/events/countdown.h"
#include "game/play/events/event_state.h"

#include <memory>

namespace tutti::play {

/// A chart's events as a function of song time, so that playing and seeking give the same state.
/// It copies what it needs of the chart, and is immutable, so threads may share it.
class EventTrack {
public:
    explicit EventTrack(const charts::Chart& chart);

    /// Allocates nothing.
    EventState at(SongTime time) const;

    /// The chart's own countdown, or else a count-in before its first note. In time order.
    std::span<const CountdownCue> countdown() const;
    /// When a play from the top starts: 0, or earlier if the countdown or the first note needs the room.
    SongTime start_time() const;

private:
    struct Tracks;
    std::shared_ptr<const Tracks> tracks_;
};

} // namespace tutti::play
