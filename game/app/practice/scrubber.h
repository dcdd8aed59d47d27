#pragma once

#include "game/app/practice/practice_layout.h"
#include "game/app/practice/transport.h"

namespace tutti::app {

/// A finger or the mouse on the timeline or the waveform. The music waits while it is down.
///
/// On the timeline it moves the playhead, or the end of the loop that it came down on. On the waveform a
/// drag pulls the song along, and a click goes to the nearest line of the grid.
class Scrubber {
public:
    /// Returns whether it used the event.
    bool handle(const PointerEvent& pointer, const PracticeLayout& layout, Transport& transport,
                SongTime zoom, charts::GridStep snap);

private:
    enum class Grip { playhead, loop_start, loop_end, waveform };
    struct Drag {
        int pointer = 0;
        Grip grip = Grip::playhead;
        /// As it was when the pointer came down.
        Ruler ruler;
        SongTime time{};
        float x = 0;
        /// A pointer within this many pixels of something is on it.
        float reach = 0;
        bool was_playing = false;
        bool moved = false;
    };

    void begin(const PointerEvent& pointer, const PracticeLayout& layout, Transport& transport,
               SongTime zoom);
    static void follow(Drag& drag, float x, Transport& transport);

    std::optional<Drag> drag_;
};

} // namespace tutti::app
