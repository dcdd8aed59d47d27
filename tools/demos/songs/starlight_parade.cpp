#include "tools/demos/songs/songs.h"

namespace tutti::demos {
namespace parade {

constexpr auto fanfare = "B4:3 D5 F#5:2 E5:4 D5 | C#5:3 E5 A5:2 G5:4 E5 |"
                         "F#5:3 E5 C#5:2 D5:3 F#5 B5:2 | G5:4 F#5:2 E5 A5:6 r:2";
constexpr auto verse_tune = "r:2 A4 D5 E5 F#5:4 E5:2 D5 | E5:4 C#5:2 A4:6 r:4 |"
                            "r:2 B4 D5 E5 F#5:4 A5:2 F#5 | E5:4 F#5:2 C#5:6 r:4 |"
                            "r:2 B4 D5 E5 G5:4 F#5:2 E5 | F#5:4 D5:2 A4:6 B4:2 D5 |"
                            "G5:3 F#5 E5:2 D5:4 B4:2 D5 | E5:12 r:4";
constexpr auto build_tune = "E5:3 E5 G5:2 F#5:4 E5 | F#5:3 F#5 A5:2 E5:4 C#5 |"
                            "G5:3 G5 B5:2 A5:4 G5 | A5:8 r:2 A4 D5 E5";
constexpr auto hook = "F#5:3 G5 A5:2 B5:4 A5:2 G5 | A5:3 E5 E5:2 E5:4 F#5:2 G5 |"
                      "A5:3 F#5 E5:2 C#5:4 E5:2 A5 | F#5:3 E5 D5:2 D5:4 D5:2 F#5 |"
                      "G5:3 A5 B5:2 B5:4 A5:2 G5 | A5:3 G5 F#5:2 E5:4 C#5:2 E5 |"
                      "D5:4 F#5:2 A5:10 | r:4 A5:2 F#5 D5:4 E5";
/// Its second bar is left empty for the chart to stop and rewind in.
constexpr auto bridge_tune = "F#5:8 D5:4 F#5 | B5:2 r:14 | A5:4 E5 C#5 E5 | F#5:8 r:2 B4 E5 F#5";
constexpr auto last_words = "B5:3 A5 G5:2 E5:3 F#5 A5:2 | D6:16";

void opening(Song& song) {
    song.begin(Form::intro, "Gmaj7 A F#m7,Bm7 Em7,A");
    song.sing(Seat::lead, fanfare);
    song.sing(Seat::shadow, fanfare, 12);
    song.play(Seat::pad, "x-------");
    song.play(Seat::bass, "R-----R-");
    song.drums({.kick = "x.......", .hat = "o.x.", .fill = "4.4.3321"});

    song.begin(Form::verse, "D A Bm7 F#m7 G D Em7 A");
    song.sing(Seat::lead, verse_tune);
    song.play(Seat::keys, "x--x--x-..x-.x-.");
    song.play(Seat::bass, "R-.R..O-R-.R.FO-");
    song.drums({.kick = "x...", .snare = "....x...", .hat = "o.xo", .fill = "3321"});
    song.crashes();

    song.begin(Form::build, "Em7 F#m7 G Asus4,A");
    song.sing(Seat::lead, build_tune);
    song.play(Seat::pad, "x-------");
    song.play(Seat::arpeggio, "12343234");
    song.play(Seat::bass, "R-");
    song.drums({.kick = "x...", .hat = "ooxo"});
    song.play(Seat::snare, "....x...", "o...o...o.o.o.o.ooooooxxx.......");
    song.swell(2);
}

void chorus(Song& song) {
    song.begin(Form::chorus, "Gmaj7 A F#m7 Bm7 Em7 A D D7");
    song.sing(Seat::lead, hook);
    song.sing(Seat::shadow, hook, 12);
    song.play(Seat::keys, "x-.x-.x-..x-..x-");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::arpeggio, "1354");
    song.play(Seat::bass, "R-O-R-O-R-O-R-OO");
    song.drums({.kick = "x...", .snare = "....x...", .hat = "xo.o", .open_hat = "..x.", .fill = "4.433.21"});
    song.crashes();
}

void bridge(Song& song) {
    song.begin(Form::bridge, "Bm7 Gmaj7 A Bsus4,B");
    song.sing(Seat::lead, bridge_tune);
    song.play(Seat::keys, "x---------------");
    song.play(Seat::arpeggio, "1.2.3.4.5.4.3.2.8.....7654321...");
    song.play(Seat::bass, "R-------------..");
    song.play(Seat::snare, "", "o.o.o.o.ooooxxxx");
    song.swell(2);
}

void ending(Song& song) {
    song.begin(Form::ending, "Gmaj7,A Dadd9");
    song.sing(Seat::lead, last_words);
    song.sing(Seat::shadow, last_words);
    song.play(Seat::keys, "x--x--x-x--x--x-x---------------");
    song.play(Seat::bass, "R--R--R-R--R--R-R-----------....");
    song.play(Seat::pad, "", "x---------------");
    song.drums({.kick = "x..x..x.x..x..x.x...............", .snare = "x..x..x.x..x..x................."});
    song.play(Seat::crash, "x...............");
}

} // namespace parade

Song starlight_parade() {
    Song song("Starlight Parade", 140);
    song.seat(Seat::lead, {.instrument = pulse_lead, .level = -2, .reverb = 0.22, .echo = 0.15});
    song.seat(Seat::shadow, {.instrument = bell, .level = -9, .pan = 0.25, .reverb = 0.4});
    song.seat(Seat::bass, {.instrument = saw_bass, .level = -4, .lowest = 31, .duck = 0.5});
    song.seat(Seat::keys,
              {.instrument = electric_piano, .level = -5.5, .lowest = 57, .wide = true, .reverb = 0.2});
    song.seat(Seat::pad,
              {.instrument = pad, .level = -8, .lowest = 54, .wide = true, .reverb = 0.3, .duck = 0.6});
    song.seat(Seat::arpeggio, {.instrument = pluck, .level = -10, .lowest = 66, .pan = -0.4, .echo = 0.3});
    parade::opening(song);
    parade::chorus(song);
    parade::bridge(song);
    song.change_key(2);
    parade::chorus(song);
    parade::ending(song);
    return song;
}

} // namespace tutti::demos
