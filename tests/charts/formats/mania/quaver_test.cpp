#include "tests/charts/formats/mania/map_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

std::string said_of_qua(std::string_view text) {
    return remarks_of(load_text("a.qua", text).diagnostics);
}

TEST_CASE("quaver: notes, mines and a scratch lane, with zeros left out") {
    const std::string text =
        "\xEF\xBB\xBFTitle: '\xE9\x9B\xA8: it''s\r\n  folded'\r\nMode: 2\r\nHasScratchKey: true\r\n"
        "Source: ~\r\nTimingPoints:\r\n- {Bpm: 1.5E+02, Signature: Triple, Hidden: true}\r\n"
        "HitObjects:\r\n- {StartTime: 900, Lane: 8, EndTime: 1000, KeySounds: &o0 []}\r\n"
        "- Lane: 1\r\n  KeySounds: *o0\r\n- {StartTime: 5, Lane: 2, EndTime: 9, Type: Mine}\r\n"
        "- {StartTime: 7, Lane: 9}";
    const charts::LoadedSong loaded = load_text("a.qua", text);
    CHECK(remarks_of(loaded.diagnostics) ==
          "13:3: warning: this note is left out: its Lane is 9, and the map has 1 to 8\n");
    const charts::Song song = song_of(loaded);
    const charts::Chart& chart = song.charts[0];
    CHECK(song.title == "\xE9\x9B\xA8: it's folded");
    CHECK(song.origin == "");
    CHECK(keys_and_times(chart) == "0:0 5:1+4! 900:7+100 ");
    CHECK(notes_of(chart)[0].source == text.find("Lane: 1"));
    CHECK(chart.style == "7K+1");
    CHECK(chart.lanes.mirrored(0) == 6);
    CHECK(chart.lanes.mirrored(7) == 7);
    CHECK(chart.tempo.bar_at(0).end_beat == 3);
    CHECK_FALSE(chart.tempo.bar_at(3).has_line());
}

TEST_CASE("quaver: a tempo scales the speed, and sets the velocity back") {
    const charts::Chart chart = chart_from("a.qua", R"(Mode: Keys4
TimingPoints: [{Bpm: 100}, {StartTime: 2000, Bpm: .inf}, {StartTime: 2010, Bpm: 200}, {StartTime: 4010, Bpm: 50}]
SliderVelocities: [{StartTime: 1000, Multiplier: -2}, {StartTime: 500}, {StartTime: 0, Multiplier: 4}]
HitObjects: [{StartTime: 1000, Lane: 1}, {StartTime: 2000, Lane: 1}, {StartTime: 4010, Lane: 1}])");
    CHECK(distances_at(chart, 0s) == "1 0 3.28 ");
    CHECK(chart.scroll.holds_span_turns);
}

TEST_CASE("quaver: a jump of a few microseconds goes exactly as far as it says") {
    const charts::Chart chart = chart_from("a.qua", R"(Mode: Keys4
BPMDoesNotAffectScrollVelocity: true
SliderVelocities: [{StartTime: 100000.008, Multiplier: 128000}, {StartTime: 100000.016}]
HitObjects: [{StartTime: 100000, Lane: 1}, {StartTime: 100001, Lane: 1}])");
    CHECK(distances_at(chart, 0s) == "0 1 ");
}

TEST_CASE("quaver: groups have their own speeds and factors, and share the global ones") {
    const charts::Chart chart = chart_from("a.qua", R"(Mode: Keys4
HitObjects:
- {StartTime: 4000, Lane: 1, TimingGroup: Nobody}
- {StartTime: 4000, Lane: 2, TimingGroup: Back}
TimingGroups:
  $Global: !ScrollGroup
    ScrollVelocities: [{StartTime: 3000, Multiplier: 3}]
  Back: !ScrollGroup
    InitialScrollVelocity: -2
    ScrollVelocities: [{StartTime: 3000, Multiplier: 9}]
    ScrollSpeedFactors: [{StartTime: 1000, Multiplier: 2}, {StartTime: 3000, Multiplier: 4}])");
    CHECK(distances_at(chart, 0s) == "6 -3 ");
    CHECK(distances_at(chart, 2s) == "4 3 ");
    CHECK(distances_at(chart, 3500ms) == "1.5 6 ");
    CHECK(chart.scroll.groups.at(1).number == 1);
}

TEST_CASE("quaver: samples count from 1") {
    const ScratchFolder pack;
    for (const char* name : {"set/a.wav", "set/b.ogg", "set/song.mp3"}) {
        pack.write(name, "");
    }
    const charts::LoadedSong loaded = charts::load_song(pack.write("set/a.qua", R"(Mode: Keys4
AudioFile: song.mp3
CustomAudioSamples: [{Path: a.wav}, {Path: B.wav}]
SoundEffects: [{StartTime: 70, Sample: 2}, {Sample: 3}]
HitObjects: [{Lane: 1, KeySounds: [{Sample: 1, Volume: 40}, {Sample: 2}]}, {Lane: 2}])"));
    CHECK(remarks_of(loaded.diagnostics) ==
          "4:44: warning: this sound is left out: CustomAudioSamples has no sample 3\n");
    const charts::Chart chart = song_of(loaded).charts[0];
    CHECK(sounds_of_notes(chart) == "a.wav@0.4* b.ogg@1* | | ");
    CHECK(sound_name(chart, chart.sound_cues.at(0).keysound) == "b.ogg");
    CHECK(chart.audio.at(0).offset == 0s);
}

TEST_CASE("quaver: mistakes are named where they are") {
    CHECK(said_of_qua("Title: a\nMode: Keys11") ==
          "2:7: error: Quaver has no mode 'Keys11'; expected Keys1 to Keys10\n");
    CHECK(said_of_qua("hello") == "1:1: error: this is not a Quaver map: it has no Mode\n");
    CHECK(said_of_qua("Mode: Keys4\nTitle: a: b").starts_with("2:9: error: this is not YAML"));
    CHECK(said_of_qua("Mode: Keys4\nTimingPoints:\n- Bpm: 1,5") ==
          "3:8: error: Bpm must be a number, such as 1.5\n");
    CHECK(said_of_qua("Mode: Keys4\nHitObjects: 3").starts_with("2:13: error: HitObjects must be a list"));
    CHECK(said_of_qua("Mode: Keys4\nHitObjects: [{Lane: 1, StartTime: 1e20}]") ==
          "2:35: error: StartTime is more than 1000 days from the start\n");
}

TEST_CASE("quaver: a small file cannot nest or alias its way to a large one") {
    CHECK(said_of_qua(std::string(100, '[')).find("nested more than 64 deep") != std::string::npos);
    std::string text = "a0: &a0 " + std::string(100'000, 'x') + "\n";
    for (int level = 1; level < 9; ++level) {
        text += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", level, level - 1);
    }
    CHECK(said_of_qua(text).find("aliases repeat more than") != std::string::npos);
}

} // namespace
} // namespace tutti::tests
