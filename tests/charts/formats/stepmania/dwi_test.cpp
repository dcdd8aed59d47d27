#include "tests/charts/formats/stepmania/simfile_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

/// At 60 BPM, so that a time is a beat.
charts::LoadedSong dwi_with(std::string_view tags) {
    return load_text("a.dwi", fmt::format("#BPM:60;{}", tags));
}

/// Each note as `time:lane`, with `+length` for a hold.
std::string dwi_notes(std::string_view steps, std::string_view style = "SINGLE") {
    std::string text;
    for (const charts::Note& note :
         notes_of(song_of(dwi_with(fmt::format("#{}:BASIC:1:{};", style, steps))).charts.at(0))) {
        text += fmt::format("{}{:.3g}:{}", text.empty() ? "" : " ", to_seconds(note.time),
                            static_cast<int>(note.lane));
        text += note.hold ? fmt::format("+{:g}", to_seconds(note.length)) : "";
    }
    return text;
}

charts::Song dwi_song(std::string_view tags) {
    return song_of(dwi_with(fmt::format("{}#SINGLE:MANIAC::40404040;", tags)));
}

TEST_CASE("dwi characters are the panels of a keypad") {
    CHECK(dwi_notes("4 2\n8 6") == "0:0 0.5:1 1:2 1.5:3");
    CHECK(dwi_notes("1379") == "0:0 0:1 0.5:1 0.5:3 1:0 1:2 1.5:2 1.5:3");
    CHECK(dwi_notes("A05B") == "0:1 0:2 1.5:0 1.5:3");
    CHECK(dwi_notes("CDMHI", "SOLO") == "0:1 0.5:4 1:1 1:4 1.5:1 1.5:5 2:0 2:4");
    CHECK(dwi_notes("40:06", "DOUBLE") == "0:0 0.5:7");
    CHECK(dwi_notes("40", "COUPLE") == "0:0");
}

TEST_CASE("dwi brackets set the length of a step") {
    CHECK(dwi_notes("(44)44") == "0:0 0.25:0 0.5:0 1:0");
    CHECK(dwi_notes("[44}4") == "0:0 0.167:0 0.333:0");
    CHECK(dwi_notes("{44}`44'") == "0:0 0.0625:0 0.125:0 0.146:0");
    CHECK(dwi_notes("<2B>4") == "0:1 0:0 0:3 0.5:0");
    CHECK(dwi_notes("<404><26>") == "0:0 0.0417:0 0.0625:1 0.0625:3");
    CHECK(dwi_notes("4<26") == "0:0 0.5:1 0.5:3");
}

TEST_CASE("a dwi hold ends at its lane's next step") {
    CHECK(dwi_notes("7!4 8 4 4") == "0:2 0:0+1 0.5:2 1.5:0");
    CHECK(dwi_notes("<4!46>0 4!4") == "0:0+1 0:3");
    CHECK(dwi_notes("!4 6!6") == "0:0");
    CHECK(dwi_notes("4!") == "0:0");
}

TEST_CASE("what a dwi's steps lose is named") {
    CHECK(dwi_notes("x4E") == "0.5:0 1:0");
    CHECK(mentions(dwi_with("#SINGLE:BASIC:1:4x;"), "1:26: warning: \"x\" is no step"));
    CHECK(mentions(dwi_with("#SINGLE:BASIC:1:4E;"), "has a corner panel"));
    CHECK(mentions(dwi_with("#SINGLE:BASIC:1:46!6;"), "this hold is dropped"));
    CHECK(mentions(dwi_with("#SINGLE:BASIC:1:4:6;"), "no further pad"));
    CHECK(mentions(dwi_with("#SINGLE:4;"), "#SINGLE takes difficulty:meter:steps"));
    CHECK(mentions(load_text("a.dwi", "#SINGLE:BASIC:1:4;"), "there is no #BPM"));
}

TEST_CASE("dwi timing is in milliseconds and quarter beats") {
    const auto times = [](std::string_view tags) { return times_of(dwi_song(tags).charts[0]); };
    CHECK(times("#GAP:250.9;") == "0.25 1.25 2.25 3.25");
    CHECK(times("#GAP:-100;#FREEZE:4=500;") == "-0.1 0.9 2.4 3.4");
    CHECK(times("#CHANGEBPM:4=120,6=-5;#BPMCHANGE:8=30;") == "0 1 1.5 3.5");
    CHECK(times("#CHANGEBPM:0=120;") == "0 0.5 1 1.5");
}

TEST_CASE("dwi song tags have their own syntax") {
    const charts::Song song = dwi_song(R"(#TITLE:A\B (mix) -live-;#ARTIST:C\;#DISPLAYBPM:90..180;)");
    CHECK(song.format == "dwi");
    CHECK(song.title == R"(A\B (mix))");
    CHECK(song.subtitle == "-live-");
    CHECK(song.artist == "C\\");
    CHECK(song.display_bpm == "90-180");
    CHECK(song.charts[0].difficulty == "MANIAC");
    CHECK(song.charts[0].tier == charts::Tier::hard);
    CHECK(song.charts[0].level == 1);
    CHECK(dwi_song("#DISPLAYBPM:fast;").display_bpm == "???");
    CHECK(dwi_song("#SAMPLESTART:1500;").preview.start == 1500ms);
    CHECK(dwi_song("#SAMPLESTART:1.5;").preview.start == 1500ms);
    CHECK(dwi_song("#SAMPLESTART:1:02.5;").preview.start == 62'500ms);
    CHECK(dwi_song("#SAMPLELENGTH:15;").preview.length == 15s);
}

TEST_CASE("a dwi finds its files, but takes no lettering for art") {
    const ScratchFolder folder;
    for (const char* name : {"a.ogg", "sub/b.ogg", "titlebg.png"}) {
        folder.write(name, "");
    }
    const charts::Song song = song_of(charts::load_song(folder.write(
        "a.dwi", R"(#FILE:.\sub\b.ogg;#DISPLAYTITLE:{titlebg.png};#BPM:60;#SINGLE:BASIC:1:4;)")));
    CHECK(song.charts[0].audio.at(0).file.filename() == "b.ogg");
    CHECK(song.art.background.empty());
}

} // namespace
} // namespace tutti::tests
