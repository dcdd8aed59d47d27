#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tutti::demos {

inline constexpr int beats_per_bar = 4;
inline constexpr double sixteenth = 0.25;

/// Times are in beats, and the pitch is a MIDI note number.
struct Note {
    double beat = 0;
    double length = 0;
    int pitch = 0;
    double velocity = 1;
};

struct Chord {
    double beat = 0;
    /// Semitones above C.
    int root = 0;
    /// Semitones above the root.
    std::vector<int> intervals;
};

struct Progression {
    std::vector<Chord> chords;
    int bars = 0;
};

/// Reads a word a bar, as in `"Gmaj7 A F#m7,Bm7"`. Chords joined by a comma share their bar.
Progression read_chords(std::string_view text);

/// Reads a melody, as in `"E5:4 F#5:2 A5 r:8 | D5:16"`. The number is a length in sixteenths, and stands
/// until the next one; `r` rests. Throws if a bar does not add up.
std::vector<Note> read_tune(std::string_view text);

/// Reads a rhythm of one character a sixteenth, which takes its pitches from the chords, at or above
/// `lowest`. With `lowest` 0 there are no pitches.
///
///     x o      the whole chord, or a drum hit: loud, soft
///     R F O    the root, its fifth, its octave
///     1 to 9   the chord's notes, counted upward
///     - .      hold, rest
std::vector<Note> read_grid(std::string_view grid, const Progression& progression, int lowest);

} // namespace tutti::demos
