#pragma once

#include "tools/demos/charting/cues.h"

namespace tutti::demos {

/// A note for one finger on a row of keys. Times are in beats.
struct KeyNote {
    double beat = 0;
    /// 0 for a tap.
    double hold = 0;
    int lane = 0;
};

/// In time order. Easy follows the tune, medium adds the drums, and hard makes streams of the arpeggio.
std::vector<KeyNote> key_pattern(const Song& song, int keys, Level level);

} // namespace tutti::demos
