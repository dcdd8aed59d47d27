#pragma once

#include "tools/demos/music/notation.h"
#include "tools/demos/synth/instruments.h"

#include <map>

namespace tutti::demos {

/// A place in the band. Charts follow `lead`, and the drums where it rests; `rival` is a duet's other singer.
enum class Seat {
    kick,
    snare,
    hat,
    open_hat,
    crash,
    tom,
    riser,
    bass,
    keys,
    pad,
    arpeggio,
    lead,
    shadow,
    rival
};

/// What a section is for. In `stabs` the band hits each beat and the music stops for a beat after it.
enum class Form { intro, verse, build, stabs, chorus, bridge, ending };

/// An instrument and its channel on the mixing desk.
struct Part {
    Instrument instrument = nullptr;
    /// Loudness while it plays, in decibels against the other parts. The mixer measures it and sets the
    /// fader.
    double level = 0;
    /// The bottom of the range in which it plays chords, as a MIDI note; 0 for a drum.
    int lowest = 0;
    /// From -1, left, to 1.
    double pan = 0;
    /// Played twice, once for each speaker.
    bool wide = false;
    double reverb = 0;
    double echo = 0;
    /// How far each kick drum pushes it down, from 0 to 1.
    double duck = 0;
    std::vector<Note> notes;
};

struct Section {
    Form form = Form::intro;
    double start = 0;
    double end = 0;
};

/// A grid for each drum, and for the toms in the section's last bar.
struct Groove {
    std::string_view kick;
    std::string_view snare;
    std::string_view hat;
    std::string_view open_hat;
    std::string_view fill;
};

/// A score in 4/4, written a section at a time. Beat 0 is second 0. A new song has a drum kit.
class Song {
public:
    Song(std::string title, double bpm);

    void seat(Seat seat, Part part) { parts_[seat] = std::move(part); }
    /// Starts a section with a bar for each word of `chords`. What follows is written into it.
    void begin(Form form, std::string_view chords);
    /// Raises all that follows by some semitones.
    void change_key(int semitones) { key_ += semitones; }
    /// Writes a melody from one of the section's bars, `shift` semitones up.
    void sing(Seat seat, std::string_view tune, int shift = 0, int bar = 0);
    /// Repeats a grid through the section, whose last sixteenths `ending` replaces.
    void play(Seat seat, std::string_view grid, std::string_view ending = "");
    /// Plays the kit through the section. The snare and the hats make way for the fill.
    void drums(const Groove& groove);
    /// A crash on the section's first beat and on that of every fourth bar after it.
    void crashes();
    /// A riser through the section's last bars.
    void swell(int bars);

    const std::string& title() const { return title_; }
    double bpm() const { return bpm_; }
    double beat_seconds() const { return 60 / bpm_; }
    /// When a beat sounds, counting the stops before it.
    double seconds(double beat) const;
    /// The length of the audio, with time for the last chord to die away.
    double duration() const;
    /// The beats after which the music waits for one beat.
    const std::vector<double>& stops() const { return stops_; }
    const std::map<Seat, Part>& parts() const { return parts_; }
    const std::vector<Note>& notes(Seat seat) const { return parts_.at(seat).notes; }
    const std::vector<Section>& sections() const { return sections_; }
    const Section& first(Form form) const;
    const Section& last(Form form) const;

private:
    void write(Seat seat, const std::vector<Note>& notes, double beat, int shift);

    std::string title_;
    double bpm_;
    int key_ = 0;
    std::map<Seat, Part> parts_;
    std::vector<Section> sections_;
    std::vector<double> stops_;
    Progression progression_;
};

std::string_view name_of(Form form);

} // namespace tutti::demos
