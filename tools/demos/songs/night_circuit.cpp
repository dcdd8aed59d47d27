#include "tools/demos/songs/songs.h"

namespace tutti::demos {
namespace circuit {

constexpr auto verse_tune = "F#4:2 r F#4 A4 C#5:4 A4 | B4:2 A4 G#4 A4 F#4:6 r:2 |"
                            "F#4:2 r F#4 A4 D5:4 C#5 | B4:2 A4 G#4 A4 B4:6 r:2 |"
                            "F#4:2 r F#4 A4 C#5:4 F#5 | E5:2 C#5 B4 C#5 A4:6 r:2 |"
                            "F#4:2 r A4 D5 F#5:4 E5:2 D5 | E5:8 r";
constexpr auto hook = "C#5:2 F#5 A5 F#5 C#6:4 A5 | B5:2 A5 F#5 A5:4 F#5:2 D5:4 |"
                      "C#5:2 E5 A5 E5 C#6:4 A5 | B5:6 G#5:2 E5:8 |"
                      "C#5:2 F#5 A5 F#5 C#6:4 A5 | B5:2 A5 F#5 A5:4 B5:2 D6:4 |"
                      "C#6:2 B5:1 A5 E5:2 A5 C#6:4 E6 | B5:2 A5 G#5 E5 G#5:8";
constexpr auto rolling_bass = ".RRR.RRR.RRR.ROR";

void opening(Song& song) {
    song.begin(Form::intro, "F#m F#m D E");
    song.sing(Seat::lead, "F#4:4 r C#5 r | A4 r C#5 r | A4 D5 F#5 D5 | E5:8 r");
    song.play(Seat::arpeggio, "1.31.41.31.41.32");
    song.play(Seat::pad, "x---------------");
    song.drums({.kick = "x...", .hat = "..x."});
    song.swell(1);

    song.begin(Form::verse, "F#m F#m D E F#m F#m D E");
    song.sing(Seat::lead, verse_tune);
    song.play(Seat::arpeggio, "1.31.41.31.41.32");
    song.play(Seat::bass, "..R-");
    song.drums({.kick = "x...", .snare = "....x...", .hat = "ooxo", .fill = "3.3.2.11"});
    song.crashes();

    song.begin(Form::build, "Bm C#m D");
    song.sing(Seat::lead, "B4:4 D5 F#5 D5 | C#5 E5 G#5 E5 | D5:2 F#5 A5 F#5 D5 F#5 A5:4");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::arpeggio, "1234");
    song.play(Seat::bass, rolling_bass);
    song.drums({.kick = "x...", .open_hat = "..x."});
    song.play(Seat::snare, "x...", "x.o.x.o.x.o.x.o.xoooxoooxxxxxxxx");
    song.swell(3);
}

void stabs_and_drop(Song& song) {
    song.begin(Form::stabs, "C#sus4,C#");
    song.sing(Seat::lead, "F#5:2 r G#5 r F5 r C#6 r");
    song.play(Seat::keys, "x-..");
    song.play(Seat::bass, "R-..");
    song.drums({.kick = "x...", .snare = "x..."});

    song.begin(Form::chorus, "F#m D A E F#m D A E");
    song.sing(Seat::lead, hook);
    song.sing(Seat::shadow, hook, -12);
    song.play(Seat::keys, "x--x--x--x--x-x-");
    song.play(Seat::arpeggio, "1435");
    song.play(Seat::bass, rolling_bass);
    song.drums({.kick = "x...", .snare = "....x...", .hat = "xo.o", .open_hat = "..x.", .fill = "4321"});
    song.crashes();
}

void breakdown(Song& song) {
    song.begin(Form::bridge, "Dmaj7 E F#m7");
    song.sing(Seat::lead, "F#5:12 r:4 | G#5:12 r:4 | A5:12 r:4");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::arpeggio, "1234543212345654");
    song.play(Seat::bass, "R-----------....");
    song.play(Seat::snare, "o.o.o.o.o.o.....", "ooooooooxxxx....");
    song.crashes();
    song.swell(2);
}

void ending(Song& song) {
    song.begin(Form::ending, "D,E F#m");
    song.sing(Seat::lead, "A5:4 F#5 B5 G#5 | F#5:12 r:4");
    song.play(Seat::keys, "x--x--x-x--x--x-x-----------....");
    song.play(Seat::bass, ".RRR.RRR.RRR.RRRR-----------....");
    song.drums({.kick = "x...x...x...x...x...............", .snare = "....x.......x.xx................"});
    song.play(Seat::crash, "x...............");
}

} // namespace circuit

Song night_circuit() {
    Song song("Night Circuit", 132);
    song.seat(Seat::kick, {.instrument = kick, .level = -2});
    song.seat(Seat::snare, {.instrument = clap, .level = -7, .reverb = 0.25});
    song.seat(Seat::lead,
              {.instrument = supersaw, .level = -1, .wide = true, .reverb = 0.25, .echo = 0.2, .duck = 0.2});
    song.seat(Seat::shadow, {.instrument = pulse_lead, .level = -7});
    song.seat(Seat::bass, {.instrument = saw_bass, .level = -3.5, .lowest = 33, .duck = 0.5});
    song.seat(Seat::keys,
              {.instrument = supersaw, .level = -6, .lowest = 54, .wide = true, .reverb = 0.2, .duck = 0.6});
    song.seat(Seat::pad,
              {.instrument = pad, .level = -7, .lowest = 52, .wide = true, .reverb = 0.4, .duck = 0.8});
    song.seat(Seat::arpeggio, {.instrument = pluck, .level = -8, .lowest = 61, .wide = true, .echo = 0.35});
    circuit::opening(song);
    circuit::stabs_and_drop(song);
    circuit::breakdown(song);
    circuit::stabs_and_drop(song);
    circuit::ending(song);
    return song;
}

} // namespace tutti::demos
