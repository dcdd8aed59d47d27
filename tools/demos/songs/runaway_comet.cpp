#include "tools/demos/songs/songs.h"

namespace tutti::demos {
namespace comet {

constexpr auto riff_tune = "E5:2 B4 E5 G5:4 F#5:2 E5 D5 | E5 C5 E5 G5:4 A5:2 G5 E5 |"
                           "D5 B4 D5 G5:4 A5:2 B5 G5 | A5:6 F#5 D5:4";
constexpr auto verse_tune = "B4:4 B4:2 E5:4 D5:2 B4 A4 | G4:4 A4:2 G4:6 r:4 |"
                            "B4:4 B4:2 D5:4 B4:2 A4 G4 | A4:4 B4:2 A4:6 r:4 |"
                            "B4:4 B4:2 E5:4 F#5:2 G5 F#5 | E5:4 D5:2 C5:6 B4:2 C5 |"
                            "E5:4 C5:2 A4:4 C5:2 E5:4 | D#5:12 r:4";
constexpr auto build_tune = "A4:6 C5 E5:4 | B4:6 D5 F#5:4 | C5:6 E5 G5:4 | A5:8 r:2 D5 E5 F#5";
constexpr auto hook = "G5:4 G5:2 A5 B5:4 G5 | A5:6 F#5:2 D5:4 E5:2 F#5 |"
                      "G5:4 G5:2 A5 B5:4 E5 | F#5:10 r:2 E5 F#5 |"
                      "G5:4 E5:2 G5 C6:4 B5:2 A5 | B5:6 G5:2 D5:4 G5 |"
                      "A5:4 G5:2 E5 F#5:4 A5 | G5:12 r:4";
constexpr auto solo_tune = "E5:12 G5:4 | F#5:12 A5:4 | B5:2 A5 F#5 D5 B4 D5 F#5 A5 | G5:12 r:4 |"
                           "E5:2 G5 C6 G5 E5 G5 C6 G5 | F#5 A5 D6 A5 F#5 A5 D6 A5 |"
                           "G5:16 | F#5:8 r:2 D5 E5 F#5";

constexpr Groove driving{
    .kick = "x.....x.x.......x.....x.x.x.....", .snare = "....x...", .open_hat = "x.o.", .fill = "44332211"};

void riff(Song& song) {
    song.begin(Form::intro, "Em C G D");
    song.sing(Seat::lead, riff_tune);
    song.play(Seat::keys, "R-----R-----R-R-");
    song.play(Seat::bass, "R-");
    song.drums(driving);
    song.crashes();
}

void verse_and_build(Song& song) {
    song.begin(Form::verse, "Em C G D Em C Am B");
    song.sing(Seat::lead, verse_tune);
    song.play(Seat::keys, "R-", "R-------R---R---");
    song.play(Seat::bass, "R-R-R-R-R-R-F-R-");
    song.drums({.kick = "x.......x.x.....", .snare = "....x...", .hat = "x.o.", .fill = "3.21"});
    song.crashes();

    song.begin(Form::build, "Am Bm C D");
    song.sing(Seat::lead, build_tune);
    song.play(Seat::keys, "R-----R-----R---", "R-R-R-R-R---....");
    song.play(Seat::bass, "R-----R-----R---", "R-R-R-R-R---....");
    song.play(Seat::pad, "x---------------");
    song.drums({.kick = "x.....x.....x...", .open_hat = "x..."});
    song.play(Seat::snare, "........x.......", "o.o.x.x.x...xxxx");
    song.swell(2);
}

void chorus(Song& song) {
    song.begin(Form::chorus, "G D Em Bm C G Am,D G");
    song.sing(Seat::lead, hook);
    song.sing(Seat::shadow, hook, -12);
    song.play(Seat::keys, "R---R---R-----R-");
    song.play(Seat::pad, "x-------");
    song.play(Seat::arpeggio, "1.3.4.3.");
    song.play(Seat::bass, "R-R-R-R-R-R-O-R-");
    song.drums(driving);
    song.crashes();
}

void solo(Song& song) {
    song.begin(Form::bridge, "C D Bm Em C D Dsus4 D");
    song.sing(Seat::lead, solo_tune);
    song.play(Seat::keys, "R---------------", "R-R-R-R-R-R-R-R-R-R-R-R-R---....");
    song.play(Seat::arpeggio, "1.2.3.4.5.4.3.2.");
    song.play(Seat::bass, "R-----R-R---F-O-");
    song.drums(
        {.kick = "x.....x.........", .snare = "........x.....o.", .hat = "x.o.", .fill = "5.5.4.4.33332211"});
    song.crashes();
    song.swell(2);
}

void ending(Song& song) {
    constexpr auto hits = "R--R--R-R--R--R-R---------------";
    song.begin(Form::ending, "C,D G");
    song.sing(Seat::lead, "E5:3 E5 G5:2 F#5:3 F#5 A5:2 | G5:16");
    song.play(Seat::keys, hits);
    song.play(Seat::bass, hits);
    song.drums({.kick = "x..x..x.x..x..x.x...............", .snare = "x..x..x.x..x..x.x..............."});
    song.play(Seat::crash, "x...............");
}

} // namespace comet

Song runaway_comet() {
    Song song("Runaway Comet", 172);
    song.seat(Seat::snare, {.instrument = snare, .level = -4, .reverb = 0.25});
    song.seat(Seat::lead, {.instrument = lead_guitar, .level = -1.5, .reverb = 0.2, .echo = 0.18});
    song.seat(Seat::shadow, {.instrument = pulse_lead, .level = -8, .pan = -0.3, .reverb = 0.2});
    song.seat(Seat::bass, {.instrument = round_bass, .level = -3.5, .lowest = 31, .duck = 0.3});
    song.seat(Seat::keys,
              {.instrument = power_chord, .level = -3, .lowest = 40, .wide = true, .reverb = 0.06});
    song.seat(Seat::pad, {.instrument = pad, .level = -10, .lowest = 59, .wide = true, .reverb = 0.3});
    song.seat(Seat::arpeggio, {.instrument = koto, .level = -11, .lowest = 62, .pan = 0.45, .echo = 0.3});

    song.begin(Form::intro, "Em Em");
    song.play(Seat::keys, "R-");
    song.drums({.open_hat = "x...", .fill = "3.3.2211"});
    comet::riff(song);
    comet::verse_and_build(song);
    comet::chorus(song);
    comet::solo(song);
    comet::chorus(song);
    comet::riff(song);
    comet::ending(song);
    return song;
}

} // namespace tutti::demos
