#pragma once

#include "tools/demos/charting/cues.h"

namespace tutti::demos {

/// A cue in a lane of an idol game. Positions count from the middle lane, so the sign names the hand.
struct Touch : Cue {
    int position = 0;
    /// Touches with one number above 0 are a run of the melody, laid across neighbouring lanes.
    int sweep = 0;
    /// The other hand taps the mirrored lane at the same time.
    bool doubled = false;
    bool skill = false;
    /// Ends a figure and has time after it for a flick.
    bool flourish = false;

    int side() const { return position < 0 ? -1 : 1; }
};

/// Lays the band's cues on the lanes from `-reach` to `reach`. In a verse the melody's pitch runs from left
/// to right; elsewhere the hands alternate, and reach further out for higher notes.
std::vector<Touch> finger(const Song& song, Level level, int reach);

struct Knot {
    double beat = 0;
    int position = 0;
};

/// The points after the head of a hold that moves a lane on each beat, and stays under one hand.
std::vector<Knot> slide(const Touch& head, int reach);

} // namespace tutti::demos
