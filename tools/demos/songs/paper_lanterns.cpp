#include "tools/demos/songs/songs.h"

namespace tutti::demos {
namespace lanterns {

constexpr auto prelude_tune = "D5:2 F5 A5:4 G5:2 F5 D5:4 | C5:2 D5 G5:4 F5:2 G5 C6:4 |"
                              "A5:2 G5 F5 D5 F5:4 A5 | G5:12 r:4";
constexpr auto verse_tune = "A4:4 D5 D5:2 F5 D5 C5 | D5:8 r:2 C5 D5 F5 |"
                            "G5:4 G5:2 A5 G5 F5 D5 C5 | A4:12 r:4 |"
                            "A4:4 D5 D5:2 F5 G5 A5 | F5:8 r:2 D5 F5 A5 |"
                            "G5:4 F5:2 D5 F5:4 D5:2 F5 | G5:12 r:4";
constexpr auto build_tune = "G4:2 A4 D5 F5 G5:8 | A4:2 C5 D5 G5 A5:8 |"
                            "D5:2 F5 G5 A5 D6:4 A5 | C6:8 r:2 F5 G5 A5";
constexpr auto hook = "D6:4 C6:2 A5 A5:4 G5:2 F5 | G5:6 A5:2 C6:8 |"
                      "C6:4 A5:2 G5 G5:4 F5:2 G5 | A5:6 F5:2 D5:8 |"
                      "D5:2 F5 G5 A5 G5:4 F5:2 D5 | C5:2 D5 G5 A5 G5:4 A5:2 G5 |"
                      "F5:12 r:4 | r:4 C5:2 D5 F5 G5 A5:4";

void prelude(Song& song, Form form) {
    song.begin(form, "Bbmaj7 Cadd9 Dm7 Csus4");
    song.sing(Seat::lead, prelude_tune);
    song.sing(Seat::shadow, prelude_tune);
    song.play(Seat::pad, "x---------------");
    song.play(Seat::bass, "R-------------..");
    song.play(Seat::tom, "1.........1.1...", "1...1...2.2.3.33");
    song.swell(1);
}

void verse_and_build(Song& song) {
    song.begin(Form::verse, "Dm7 Bbmaj7 C F Dm7 Bbmaj7 Gm7 Csus4,C");
    song.sing(Seat::lead, verse_tune);
    song.play(Seat::keys, "1-3-4-5-3-4-2-3-");
    song.play(Seat::bass, "R-----R-..R-F---");
    song.drums({.kick = "x.....x...x.....", .snare = "....x...", .hat = "x.oo", .fill = "2.11"});
    song.crashes();

    song.begin(Form::build, "Gm7 Am7 Bbmaj7 Csus4,C");
    song.sing(Seat::lead, build_tune);
    song.play(Seat::keys, "1-2-3-4-5-4-3-2-", "12345678........");
    song.play(Seat::pad, "x-------");
    song.play(Seat::bass, "R--R");
    song.drums({.kick = "x...", .snare = "....x...", .hat = "xooo"});
    song.play(Seat::tom, "........2.221.1.", "1.111.112.223333");
    song.swell(2);
}

void chorus(Song& song, std::string_view koto_figure) {
    song.begin(Form::chorus, "Bbmaj7 C Am7 Dm7 Gm7 C F Fadd9");
    song.sing(Seat::lead, hook);
    song.sing(Seat::shadow, hook, -12);
    song.play(Seat::keys, koto_figure);
    song.play(Seat::pad, "x---------------");
    song.play(Seat::arpeggio, "..4...3...5...3.");
    song.play(Seat::bass, "R--R--R-R--F--O-");
    song.drums(
        {.kick = "x...", .snare = "....x.......x..o", .hat = "xo.o", .open_hat = "..x.", .fill = "3.332.11"});
    song.crashes();
}

void ending(Song& song) {
    constexpr auto last_words = "D6:4 C6:2 A5 G5:4 A5:2 G5 | F5:16";
    song.begin(Form::ending, "Bbmaj7,C Fadd9");
    song.sing(Seat::lead, last_words);
    song.sing(Seat::shadow, last_words, -12);
    song.play(Seat::keys, "1-2-3-4-1-2-3-4-12345679--------");
    song.play(Seat::pad, "x-------x-------x---------------");
    song.play(Seat::bass, "R-------R-------R-----------....");
    song.play(Seat::tom, "1...1.1.1...2.221...............");
    song.play(Seat::crash, "x...............");
}

} // namespace lanterns

Song paper_lanterns() {
    Song song("Paper Lanterns", 126);
    song.seat(Seat::snare, {.instrument = clap, .level = -7.5, .reverb = 0.35});
    song.seat(Seat::tom, {.instrument = tom, .level = -4, .lowest = 36, .reverb = 0.4});
    song.seat(Seat::lead, {.instrument = flute, .level = -2, .reverb = 0.35, .echo = 0.12});
    song.seat(Seat::shadow, {.instrument = koto, .level = -5, .pan = 0.3, .reverb = 0.3});
    song.seat(Seat::bass, {.instrument = round_bass, .level = -3.5, .lowest = 33, .duck = 0.4});
    song.seat(Seat::keys, {.instrument = koto, .level = -6, .lowest = 55, .pan = -0.35, .reverb = 0.3});
    song.seat(Seat::pad,
              {.instrument = pad, .level = -7, .lowest = 55, .wide = true, .reverb = 0.4, .duck = 0.4});
    song.seat(Seat::arpeggio, {.instrument = bell, .level = -13, .lowest = 77, .pan = 0.5, .echo = 0.4});
    lanterns::prelude(song, Form::intro);
    lanterns::verse_and_build(song);
    lanterns::chorus(song, "1-3-4-3-");
    lanterns::prelude(song, Form::bridge);
    lanterns::chorus(song, "13453456");
    lanterns::ending(song);
    return song;
}

} // namespace tutti::demos
