#include "tools/demos/songs/songs.h"

namespace tutti::demos {
namespace rain {

constexpr auto verse_tune = "D5:3 F5 A5:2 G5:4 F5:2 E5 | F5:6 D5:2 A4:6 r:2 |"
                            "C5:3 F5 A5:2 C6:4 A5:2 G5 | G5:10 r:2 E5 F5 |"
                            "G5:3 Bb5 D6:2 C6:4 Bb5:2 A5 | A5:6 F5:2 D5:6 r:2 |"
                            "D5:3 F5 Bb5:2 A5:4 G5:2 F5 | E5:8 C#5:4 r";
constexpr auto hook = "D6:3 C6 A5:2 F5:4 A5:2 C6 | E6:3 D6 C6:2 G5:8 |"
                      "E6:3 C6 A5:2 E5:4 A5:2 C6 | D6:2 E6 F6:4 D6:8 |"
                      "D6:3 Bb5 G5:2 Bb5:4 D6:2 F6 | E6:3 C6 A5:2 C6:4 E6:2 G6 |";
constexpr auto open_close = "F6:6 E6:2 D6:4 Bb5 | D6:8 C#6:6 r:2";
constexpr auto home_close = "F6:4 D6:2 F6 G6:4 E6:2 G6 | A6:12 r:4";
constexpr auto drops = "5.3.4.2.3.1.2.4.";
constexpr auto two_step = "x.........x.....";
constexpr auto backbeat = "....x.......x...";

void opening(Song& song) {
    song.begin(Form::intro, "Dm7 Bbmaj7 Gm7 Asus4,A");
    song.sing(Seat::lead, "A5:6 F5:2 D5:8 | F5:6 A5:2 D6:8 | Bb5:6 A5:2 G5:4 F5 | E5:8 A4:4 r");
    song.play(Seat::arpeggio, drops);
    song.play(Seat::pad, "x---------------");
    song.drums({.hat = "..o."});
    song.swell(1);

    song.begin(Form::verse, "Dm7 Bbmaj7 F C Gm7 Dm7 Bbmaj7 A");
    song.sing(Seat::lead, verse_tune);
    song.play(Seat::arpeggio, "1.2.3.4.5.3.23451.2.3.4.5.4.3.2.");
    song.play(Seat::keys, "x-----x---......");
    song.play(Seat::bass, "R-------..R---O-");
    song.drums({.kick = two_step, .snare = "....x..o....x...", .hat = "x.o.", .fill = "3.322.11"});
    song.crashes();
}

void climb(Song& song) {
    song.begin(Form::build, "Gm Am Bb Asus4,A");
    song.sing(Seat::lead, "G5:4 Bb5 D6 Bb5 | A5 C6 E6 C6 | Bb5 D6 F6 D6 | E6:2 E6 D6 D6 C#6:4 r");
    song.play(Seat::arpeggio, "1234234534564321", "....");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::bass, "R--.", "....");
    song.play(Seat::kick, "x...", "....");
    song.play(Seat::snare, "....x...", "x.o.x.o.x.o.x.o.xoxoxxxxx.......");
    song.swell(4);
}

void chorus(Song& song, std::string_view chords, std::string_view close, std::string_view runs) {
    const std::string tune = std::string(hook).append(close);
    song.begin(Form::chorus, "Bbmaj7 C Am7 Dm7 Gm7 Am7 " + std::string(chords));
    song.sing(Seat::lead, tune);
    song.sing(Seat::shadow, tune, -12);
    song.play(Seat::arpeggio, runs);
    song.play(Seat::keys, "x--x--x---x--x--");
    song.play(Seat::pad, "x---------------");
    song.play(Seat::bass, "R-----R-..R---O-");
    song.drums({.kick = "x.........x.....x.x.......x.....",
                .snare = "....x..o.o..x.......x..o....x..o",
                .hat = "x.xo",
                .open_hat = "......x.........",
                .fill = "4433.211"});
    song.crashes();
}

void shelter(Song& song) {
    song.begin(Form::bridge, "Bbmaj7 Fadd9 Gm7 Dm7 Bbmaj7 Cadd9");
    song.sing(Seat::lead, "F5:8 A5 | G5:8 C5 | D5:8 Bb5 | A5:16 | F5:8 D6 | E6:12 r:4");
    song.play(Seat::arpeggio, drops);
    song.play(Seat::pad, "x---------------");
    song.play(Seat::bass, "R-------------..");
    song.drums({.kick = "x...............", .snare = "........o.......", .hat = "....o..."});
    song.play(Seat::crash, "x" + std::string(6 * 16 - 1, '.'));
}

void clearing(Song& song) {
    song.begin(Form::ending, "Bbmaj7,C Dadd9");
    song.sing(Seat::lead, "F6:4 D6 E6 G6 | F#6:12 r:4");
    song.play(Seat::arpeggio, "8765432112345678", "8...............");
    song.play(Seat::keys, "x--x--x-x--x--x-x-----------....");
    song.play(Seat::bass, "R-----R-R-----R-R-----------....");
    song.drums({.kick = "x.......x.x.....x...............", .snare = backbeat, .fill = "................"});
    song.play(Seat::crash, "x...............");
}

} // namespace rain

Song glass_rain() {
    Song song("Glass Rain", 174);
    song.seat(Seat::snare, {.instrument = snare, .level = -4.5, .reverb = 0.12});
    song.seat(Seat::lead, {.instrument = piano, .level = 0, .wide = true, .reverb = 0.3, .echo = 0.12});
    song.seat(Seat::shadow, {.instrument = pulse_lead, .level = -7, .reverb = 0.2, .duck = 0.2});
    song.seat(Seat::arpeggio,
              {.instrument = piano, .level = -5.5, .lowest = 57, .pan = -0.2, .reverb = 0.3, .echo = 0.1});
    song.seat(Seat::keys,
              {.instrument = electric_piano, .level = -8, .lowest = 53, .wide = true, .reverb = 0.2});
    song.seat(Seat::pad,
              {.instrument = pad, .level = -10, .lowest = 55, .wide = true, .reverb = 0.4, .duck = 0.4});
    song.seat(Seat::bass, {.instrument = reese_bass, .level = -3.5, .lowest = 29, .duck = 0.4});
    rain::opening(song);
    rain::climb(song);
    rain::chorus(song, "Bbmaj7 Asus4,A", rain::open_close, "1234543.1.3.2345");
    rain::shelter(song);
    rain::climb(song);
    rain::chorus(song, "Bbmaj7 Asus4,A", rain::open_close, "1324354.6453423.");
    rain::chorus(song, "Bbmaj7,C Dm7", rain::home_close, "12345642135246536543213456424321");
    rain::clearing(song);
    return song;
}

} // namespace tutti::demos
