#pragma once

#include "tools/demos/music/song.h"

namespace tutti::demos {

enum class Level { easy, medium, hard };

/// A moment of the music that a chart asks for, before any game has given it a lane. Times are in beats.
struct Cue {
    double beat = 0;
    /// How long it is held; 0 for a tap.
    double hold = 0;
    Form form = Form::intro;
    /// Its place among the pitches that the melody uses in this section: counted from 0, and from 0 to 1.
    int rank = 0;
    double height = 0;
    /// A drum hit that fills a gap in the melody.
    bool drum = false;
    /// Played while the cue before it that has a hold is still held.
    bool under_hold = false;
    /// Strong enough for both hands or both feet.
    bool accent = false;
    bool opens_section = false;
    double since_last = beats_per_bar;
    double until_next = beats_per_bar;
};

/// As much of one singer's melody as the level allows, in time order.
std::vector<Cue> melody_cues(const Song& song, Seat singer, Level level);

/// The lead's melody, with drum hits where it rests or holds.
std::vector<Cue> band_cues(const Song& song, Level level);

inline bool falls_on(double beat, double division) {
    return std::fmod(beat, division) == 0;
}

} // namespace tutti::demos
