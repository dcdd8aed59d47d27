#pragma once

#include "game/app/results/result_card.h"
#include "game/app/results/song_sleeve.h"
#include "game/ui/widgets/easing.h"

#include <utility>

namespace tutti::app {

/// Where the parts of the results lie, in units. The bottom is left to `ui::PageFrame`'s buttons.
struct ResultLayout {
    explicit ResultLayout(const ui::Metrics& metrics);

    Rect song;
    Rect score;
    Rect judgements;
    Rect medal;
    Rect figures;
    Rect history;
    Rect histogram;
};

/// The time of the results' count. With reduced motion it is over from the start.
class CountUp {
public:
    explicit CountUp(bool reduced_motion)
        : began_(HostClock::now() - (reduced_motion ? count_up_length : HostClock::duration{})) {}

    float seconds(HostTime now) const { return ui::seconds_between(began_, now); }
    /// Ends the count, and returns whether it was still going.
    bool skip(HostTime now) { return now < std::exchange(began_, now - count_up_length) + count_up_length; }

private:
    HostTime began_;
};

/// The whole of the results but their buttons. It belongs to the drawing thread.
class ResultPicture {
public:
    /// `seconds` are since the results opened. `key` tells one report from another.
    void draw(Canvas& canvas, const Report& report, SongSleeve& sleeve, float seconds, std::uint64_t key = 0);

private:
    engine::Layer still_parts_;
};

} // namespace tutti::app
