#include "tools/demos/songs/songs.h"

namespace tutti::demos {
namespace talk {

constexpr int octave_up = 12;
constexpr auto hook = "G4:3 G4 Eb4:2 C4 Eb4 G4:4 | F4:3 F4 D4:2 Bb3 D4 F4:4 |"
                      "D4:2 F4 G4 F4:1 D4 Bb3:2 D4 F4 D4 | Eb4:3 D4 C4:8 r:2";
constexpr auto harmony = "C4:8 Ab3:4 C4 | D4:8 F3:4 Bb3 | Bb3:8 G3:4 Bb3 | G3:12 r:4";
constexpr auto funky_bass = "R-.R..O.R-.F.RO.";
constexpr Groove breakbeat{.kick = "x..x......x.....x..x..x...x.....",
                           .snare = "....x..o.o..x..o",
                           .hat = "x.oox.o.",
                           .fill = "4321"};

/// The rival sings `bars` bars from `bar`, and the lead sings them back.
void trade(Song& song, int bar, int bars, std::string_view call) {
    song.sing(Seat::rival, call, 0, bar);
    song.sing(Seat::lead, call, octave_up, bar + bars);
}

void opening(Song& song) {
    song.begin(Form::intro, "Cm7 G7");
    song.play(Seat::keys, "x--x--x-........");
    song.play(Seat::bass, funky_bass, "R-.R..R-........");
    song.drums({.hat = "x.o.", .fill = "3321"});

    song.begin(Form::verse, "Cm7 Fm7 Cm7 Fm7 Abmaj7 G7 Abmaj7 G7");
    trade(song, 0, 2, "C4:2 C4 Eb4:3 C4:1 r:2 G3 Bb3 C4 | Eb4:3 F4 Eb4:2 C4:6 r:2");
    trade(song, 4, 2, "Eb4:2 Eb4 G4:3 Eb4:1 r:2 C4 Eb4 C4 | D4:3 F4 D4:2 B3 G3:4 r:2");
    song.play(Seat::keys, "..x..x-...o.x-..");
    song.play(Seat::bass, funky_bass);
    song.drums(breakbeat);
    song.crashes();

    song.begin(Form::build, "Fm7 Fm7 G7 G7");
    trade(song, 0, 1, "F3:2 Ab3 C4 Eb4 F4:1 Eb4 C4:2 F4:4");
    trade(song, 2, 1, "G3:2 B3 D4 F4 G4:1 F4 D4:2 G4:4");
    song.play(Seat::keys, "x-.o..x.");
    song.play(Seat::bass, "R-O.");
    song.drums({.kick = "x...", .hat = "xoxo"});
    song.play(Seat::snare, "....x...", "o.o.x.o.ooooxxxx");
    song.swell(2);
}

/// The band's part of a chorus; the singers are added to it.
void chorus(Song& song) {
    song.begin(Form::chorus, "Abmaj7 Bb Gm7 Cm7 Abmaj7 Bb Gm7 Cm7");
    song.play(Seat::keys, "x-.x-.x-..x-.x-.");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::arpeggio, "..53..4...53.4.2");
    song.play(Seat::bass, "R--R--O-R-.R.FO-");
    song.drums({.kick = "x..x..x.x.x.....",
                .snare = "....x..o....x...",
                .hat = "xoxoxo..",
                .open_hat = "......x.",
                .fill = "4.43.321"});
    song.crashes();
}

void half_time(Song& song) {
    song.begin(Form::bridge, "Fm7 G7 Fm7 G7");
    trade(song, 0, 2, "Ab3:8 C4:4 Eb4 | D4:12 r:4");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::arpeggio, "1..3..4...3.2...");
    song.play(Seat::bass, "R---------R---..");
    song.drums({.kick = "x.........x.....", .snare = "........x.......", .hat = "o...", .fill = "44332211"});
    song.swell(2);
}

void ending(Song& song) {
    constexpr auto last_words = "Eb4:3 Eb4 C4:2 D4:3 D4 B3:2 | C4:8 r";
    song.begin(Form::ending, "Abmaj7,G7 Cm7");
    song.sing(Seat::rival, last_words);
    song.sing(Seat::lead, last_words, octave_up);
    song.play(Seat::keys, "x-.x-.x-x-.x-.x-x---------------");
    song.play(Seat::bass, "R-.R-.R-R-.R-.R-R-------........");
    song.drums({.kick = "x..x..x.x..x..x.x...............", .snare = "x..x..x.x..x..x................."});
    song.play(Seat::crash, "x...............");
}

} // namespace talk

Song back_talk() {
    Song song("Back Talk", 124);
    song.seat(Seat::snare, {.instrument = snare, .level = -4.5, .reverb = 0.1});
    song.seat(Seat::rival, {.instrument = low_voice, .pan = -0.15, .reverb = 0.12});
    song.seat(Seat::lead, {.instrument = high_voice, .pan = 0.15, .reverb = 0.15, .echo = 0.08});
    song.seat(Seat::bass, {.instrument = saw_bass, .level = -3, .lowest = 29, .duck = 0.4});
    song.seat(Seat::keys,
              {.instrument = electric_piano, .level = -6, .lowest = 58, .wide = true, .reverb = 0.15});
    song.seat(Seat::pad,
              {.instrument = pad, .level = -10, .lowest = 62, .wide = true, .reverb = 0.3, .duck = 0.5});
    song.seat(Seat::arpeggio, {.instrument = bell, .level = -12, .lowest = 74, .pan = 0.4, .echo = 0.3});
    talk::opening(song);
    talk::chorus(song);
    talk::trade(song, 0, 4, talk::hook);
    talk::half_time(song);
    talk::chorus(song);
    song.sing(Seat::rival, talk::hook);
    song.sing(Seat::rival, talk::harmony, 0, 4);
    song.sing(Seat::lead, talk::harmony, talk::octave_up);
    song.sing(Seat::lead, talk::hook, talk::octave_up, 4);
    talk::ending(song);
    return song;
}

} // namespace tutti::demos
