#include "charts/formats/formats.h"
#include "tests/charts/formats/funkin/funkin_text.h"
#include "tests/charts/formats/writing/round_trip.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

/// A source file, and what becomes of it.
struct Converter {
    RoundTrip convert(const std::string& name, std::string_view text, std::string_view format,
                      int lanes = 0) {
        song = song_of(charts::load_song(folder.write("in/" + name, text)));
        return {song, song.charts.front(), format, folder / fmt::format("out{}", ++outputs), lanes};
    }

    ScratchFolder folder;
    charts::Song song;
    int outputs = 0;
};

/// At 120 BPM from 0. Each word is the lanes of an eighth's notes; `2-` holds a bar.
std::string map_of_eighths(int keys, std::string_view words) {
    std::string text = fmt::format(
        "[General]\nMode: 3\n[Difficulty]\nCircleSize:{}\n[TimingPoints]\n0,500\n[HitObjects]\n", keys);
    int ms = 0;
    for (const std::string_view word : split_words(words)) {
        for (const char lane : word.substr(0, word.find('-'))) {
            text += fmt::format("{},192,{},{},0,{}:\n", (lane - '0') * 512 / keys + 1, ms,
                                word.ends_with('-') ? 128 : 1, word.ends_with('-') ? ms + 2000 : 0);
        }
        ms += 250;
    }
    return text;
}

constexpr std::string_view tidy_esm = "HARD_LEVEL_20+\n1#0.5:4:120\n\nG0>1:1_0+0/4@0.5\n  >_2+0/4@1\n\n"
                                      "1:0_0+0/4@O-3@S3\n"
                                      "     +1/3@L0.5\n"
                                      "   _1+0/4@O0@O2=+2/4@3=+4/4@R2\n"
                                      " :1_0+0/4?\n"
                                      "   _1+0/4!\n"
                                      "   _2+0/4~\n";

TEST_CASE_FIXTURE(Converter, "a tidy Ensemble Stars chart is written back letter for letter") {
    const RoundTrip trip = convert("a.txt", tidy_esm, "esm");
    CHECK(read_file(trip.file).ends_with(tidy_esm));
    CHECK(trip.losses.empty());
}

TEST_CASE_FIXTURE(Converter, "times that were cut to milliseconds go back on the grid") {
    const std::string map =
        "[General]\nMode: 3\n[Difficulty]\nCircleSize:7\n[TimingPoints]\n100,333.333333333333\n"
        "[HitObjects]\n0,0,100,1\n100,0,183,1\n200,0,322,1\n511,0,433,128,0,1433:\n";
    CHECK(mentions(read_file(convert("a.osu", map, "esm").file),
                   "1#0.1:4:180\n\n1:0_0+0/4@O-3\n     +1/4@O-2\n     +2/3@O-1\n   _1+0/4@O3=_4+0/4@O3\n"));
    CHECK(mentions(read_file(convert("a.osu", map, "livesim").file),
                   "h 0 0 0.25 1 0 1\nh 0 0 0.66666667 2 0 1\nl 2\nn 0 0 1 6 0 7\nn 0 1 0 6 0 9\n"));
    CHECK(mentions(read_file(convert("a.osu", map, "ssc").file), "#OFFSET:-0.100;\n#BPMS:0.000=180.000;\n"));
    CHECK(mentions(read_file(convert("a.osu", map, "fnf-legacy").file), "[83.333, 1, 0],"));
}

TEST_CASE_FIXTURE(Converter, "a simfile bends its tempo for a note that is on no row") {
    const RoundTrip trip =
        convert("a.livesim", "d 0 60 4 100\nh 0 0 0 0 0 1\nh -1 2.01 0 1 0 1\nh 0 1 0 2 0 1", "ssc");
    CHECK(spelled_notes(trip.chart()) == "0:0/0 2010:0/1 4000:0/2 ");
    CHECK(trip.lost("the tempo bends") == 2);
    CHECK(notes_of(trip.chart()).back().division == 4);
}

TEST_CASE_FIXTURE(Converter, "a chart stays in step with its music, wherever a game starts that") {
    // The first frame of a 44.1 kHz MP3 of constant bit rate, whose encoder ran up for 576 samples.
    std::string mp3(417, '\0');
    mp3.replace(0, 4, "\xFF\xFB\x90\x64")
        .replace(36, 4, "Info")
        .replace(44, 4, "LAME")
        .replace(65, 1, 1, 576 >> 4);
    folder.write("in/song.mp3", mp3);
    const std::string chart = "d 1 120 4 100\nh 0 0 0 0 0 1";
    CHECK(spelled_notes(convert("a.livesim", chart, "osu").chart()) == "980:0/0 ");
    const RoundTrip dance = convert("a.livesim", chart, "ssc");
    CHECK(spelled_notes(dance.chart()) == "1051.18:0/0 ");
    CHECK(dance.lost("51.179 ms later") == 1);
    CHECK(spelled_notes(RoundTrip(dance.song, dance.chart(), "enigma", folder / "back").chart()) ==
          "1000:0/0 ");
}

TEST_CASE_FIXTURE(Converter, "a simfile that is written into a pack allows for the pack's bias") {
    folder.write("Pack.ini", "[Group]\nVersion=1\nSyncOffset=ITG");
    const RoundTrip trip = convert("a.ssc", "#BPMS:0=60;#NOTES:dance-single::Hard:1::\n1000\n;", "ssc");
    CHECK(trip.chart().pack_shift != 0s);
    CHECK(trip.faults() == "");
}

TEST_CASE("every format writes an empty chart that opens with its music, names and beat") {
    const ScratchFolder folder;
    charts::Song song{.title = "Kite", .artist = "Ana; #1"};
    song.charts.push_back(
        {.tempo = {{{.seconds = 0.35, .bpm = 133}}, {}}, .audio = {{folder.write("tune.ogg", "x")}}});
    for (const std::string_view format : {"esm", "livesim", "ssc", "fnf-legacy", "bestdori", "osu"}) {
        INFO(std::string(format));
        const RoundTrip trip(song, song.charts[0], format, folder / format);
        CHECK(trip.faults() == "");
        CHECK(trip.losses.empty());
        CHECK(trip.song.title == "Kite");
        CHECK(trip.song.artist == song.artist);
        REQUIRE(trip.chart().audio.size() == 1);
        const charts::TempoMap& tempo = trip.chart().tempo;
        const double beat = tempo.beat_at(song.charts[0].tempo.time_at(400) + trip.chart().audio[0].offset);
        CHECK(beat == doctest::Approx(400).epsilon(1e-7));
    }
}

TEST_CASE_FIXTURE(Converter, "a simfile keeps its pictures, sounds and other tags") {
    for (const char* name : {"a.ogg", "bn.png", "x,y.png", "clip.mp4", "kick.wav"}) {
        folder.write(std::string("in/") + name, name);
    }
    const RoundTrip trip =
        convert("a.ssc", R"(#TITLE:A\: B\;;#MUSIC:a.ogg;#BANNER:bn.png;#KEYSOUNDS:kick.wav;#BPMS:0=60;
        #DISPLAYBPM:50:70;#LABELS:0=Intro;#FOO:bar;#BGCHANGES:1=x,y.png=1=1,2=clip.mp4=0.5=0=0=0=Centered;
        #NOTEDATA:;#STEPSTYPE:dance-routine;#DIFFICULTY:Hard;#NOTES:
        1[0]00K[0]
        &
        0000
        0010
        ;)",
                "ssc");
    CHECK(trip.faults() == "");
    CHECK(trip.losses.empty());
    CHECK(trip.song.title + trip.song.display_bpm + trip.song.metadata.at("foo") == "A: B;50-70bar");
    CHECK(read_file(trip.song.art.banner) == "bn.png");
    const std::vector<charts::BackgroundChange>& changes = trip.chart().backgrounds;
    REQUIRE(changes.size() == song.charts[0].backgrounds.size());
    CHECK(read_file(changes[0].file) == "x,y.png");
    CHECK(changes[0].transition == charts::BackgroundChange::Transition::cross_fade);
    CHECK(changes[1].placement == charts::BackgroundChange::Placement::centred);
    CHECK(changes[1].rate == 0.5);
}

TEST_CASE_FIXTURE(Converter, "what a format cannot hold is listed with its count") {
    const RoundTrip trip = convert("a.txt", tidy_esm, "osu");
    for (const auto& [words, count] : {std::pair("flicks become", 2),
                                       {"slides become", 1},
                                       {"skill notes", 1},
                                       {"Ensemble note", 1},
                                       {"between lanes", 1},
                                       {"move aside", 1},
                                       {"header loses: level", 1}}) {
        CHECK(fmt::format("{} {}", trip.lost(words), words) == fmt::format("{} {}", count, words));
    }
    CHECK(trip.losses.size() == 7);
}

TEST_CASE_FIXTURE(Converter, "fewer lanes get no new jacks, and keep the old ones") {
    const auto lanes_of = [](const RoundTrip& trip) {
        std::string lanes;
        for (const charts::Note& note : notes_of(trip.chart())) {
            lanes += fmt::to_string(note.lane);
        }
        return lanes;
    };
    const std::string stairs =
        lanes_of(convert("a.osu", map_of_eighths(7, "0 1 2 3 4 5 6 5 4 3 2 1 0"), "osu", 4));
    CHECK(std::ranges::adjacent_find(stairs) == stairs.end());
    CHECK(stairs.size() == 13);
    CHECK(lanes_of(convert("a.osu", map_of_eighths(7, "6 6 6 0 0"), "osu", 4)) == "33300");
    CHECK(lanes_of(convert("a.osu", map_of_eighths(7, "0- 1 1"), "osu", 4)) == "011");

    const RoundTrip thumbs = convert("a.osu", map_of_eighths(7, "0136"), "bestdori", 7);
    CHECK(lanes_of(thumbs) == "06");
    CHECK(thumbs.lost("from chords") == 2);
    CHECK(spelled_notes(convert("a.osu", map_of_eighths(4, "03- 1 1"), "osu", 2).chart()) ==
          "0:0/0 0:0/1+2000 250:0/0 500:0/0 ");
}

TEST_CASE_FIXTURE(
    Converter, "a count of lanes that the format lacks is refused, and a name that it would not be read by") {
    CHECK_THROWS_WITH(convert("a.txt", tidy_esm, "bestdori"),
                      "the chart has 9 lanes, and bestdori holds at most 7; --lanes 7 fits it");
    CHECK_THROWS_WITH(convert("a.txt", tidy_esm, "esm", 8), "esm has 5, 7, 9 or 11 lanes, not 8");
    CHECK_THROWS_WITH(
        charts::write_chart(song, song.charts[0], *charts::format_named("osu"), {.out = folder / "a.osz"}),
        "osu is known by its extension; end the file's name with .osu");
}

TEST_CASE("a take that is pasted into its chart's file reads back as it was played") {
    struct Example {
        std::string name;
        /// With `%` where the take goes.
        std::string text;
    };
    const std::vector<Example> examples{
        {"a.txt", "EASY_LEVEL_1 4#0.5:3:120\n%"},
        {"a.livesim", "d 0.5 120 3 100\n%"},
        {"a.bestdori", R"([{"type": "BPM", "beat": 0, "bpm": 120}, % {"type": "System"}])"},
        {"a.json", R"([% {"timing_sec": 9, "position": 1}])"},
        {"a.rs", R"({"song_info": [{"notes": [% {"timing_sec": 9, "position": 1}]}]})"},
        {"a.ssc", "#OFFSET:-0.5;#BPMS:0=120;#NOTES:dance-single::Hard:1::\n%;"},
        {"a.sm", "#OFFSET:-0.5;#BPMS:0=120;#NOTES:dance-single::Hard:1::\n%;"},
        {"a.osu", "osu file format v4\n[General]\nMode: 3\n[HitObjects]\n%"},
        {"a.qua", "Mode: Keys4\nHitObjects:\n%"},
        {"a.json",
         R"({"chartVersion": "1.0.0-EE", "gameplay": {"noteOffset": 40}, "notes": [% {"t": 9000}]})"},
        {"a.json", R"({"song": "a", "offset": 40, "notes": [{"sectionNotes": [% [9000, 0, 0]]}]})"},
        {"a.json", R"({"song": "a", "format": "psych_v1", "notes": [{"sectionNotes": [% [9000, 0, 0]]}]})"},
        {"a-chart.json",
         R"({"version": "2.0.0", "scrollSpeed": {}, "notes": {"hard": [% {"t": 9000, "d": 0}]}})"},
        {"a.json", R"({"codenameChart": true, "strumLines": [{"type": 1, "notes": [% {"time": 9000}]}]})"},
    };
    const std::vector<charts::TypedNote> take{{1s, {}, 0}, {1250ms, 1500ms, 3}, {2s, {}, 1}};
    for (const Example& example : examples) {
        INFO(example.text);
        const auto with = [&](const std::string& lines) {
            return song_of(
                load_text(example.name, std::string(example.text).replace(example.text.find('%'), 1, lines)));
        };
        const charts::Song before = with("");
        const charts::Song after =
            with(charts::format_named(before.format)->write_notes(before.charts[0], take));
        CHECK(spelled_notes(after.charts[0]).starts_with("1000:0/0 1250:0/3+1500 2000:0/1 "));
    }
}

TEST_CASE("a take has its flicks, and a simfile's measures keep the notes that it does not touch") {
    const std::vector<charts::TypedNote> take{{2s, {}, 0, 0, charts::Direction::left},
                                              {2500ms, 500ms, 2, 0, charts::Direction::up}};
    CHECK(charts::format_named("esm")->write_notes(chart_from("a.txt", "EASY_LEVEL_1 1#0:4:120"), take) ==
          "1:1_0+0/4@L-3\n   _1+0/4@O-1=+4/4@U-1\n");
    const charts::Chart dance =
        chart_from("a.sm", "#BPMS:0=120;#NOTES:dance-single::Hard:1::\n0200\n,\n0000\n0300\n0010\n0001\n;");
    CHECK(charts::format_named("sm")->write_notes(dance, take) == "// measure 1\n1000\n0320\n0030\n0001\n");
}

TEST_CASE("a simfile's measures reach as far as the holds that a take changes") {
    const auto measures = [](const std::string& rows, SongTime time) {
        const std::vector<charts::TypedNote> take{{time, {}, 0}};
        return charts::format_named("sm")->write_notes(
            chart_from("a.sm", "#BPMS:0=120;#NOTES:dance-single::Hard:1::\n" + rows + "\n;"), take);
    };
    CHECK(mentions(measures("2000\n,\n0000\n3000", 2s), "3000\n,  // measure 1\n1000\n0000\n0000\n0000\n"));
    CHECK(measures("2000\n,\n3000", 0s).ends_with("// measure 1\n0000\n0000\n0000\n0000\n"));
}

TEST_CASE("an old Psych chart numbers a take by its section's turn, wherever the camera is") {
    const charts::Chart chart = chart_from("a.json", R"({"song": "a", "bpm": 120, "notes": [
        {"mustHitSection": true, "gfSection": true, "sectionNotes": [[0, 0, 0]]}, {"sectionNotes": []}]})");
    const auto written = [&](SongTime time) {
        const std::vector<charts::TypedNote> take{{time, {}, 1}};
        return charts::format_named("fnf-legacy")->write_notes(chart, take);
    };
    CHECK(written(1s) == "[1000, 1, 0],\n");
    CHECK(written(2s) == "[2000, 5, 0],\n");
}

TEST_CASE_FIXTURE(Converter, "a map's sample may be an event's and a hit's, and a blank one is a loss") {
    folder.write("in/normal-hitclap.wav", std::string(100, 'x'));
    folder.write("in/normal-hitnormal.wav", "");
    const RoundTrip trip =
        convert("a.osu",
                "[General]\nMode: 3\n[Events]\nSample,0,0,\"normal-hitclap.wav\",100\n"
                "[TimingPoints]\n0,500,4,1,1,100,1,0\n[HitObjects]\n0,0,500,1,9,0:0:1:0:\n",
                "osu");
    CHECK(read_file(folder / "out1/normal-hitclap.wav").size() == 100);
    CHECK(mentions(read_file(trip.file), "\"normal-hitclap.wav\""));
    CHECK(trip.lost("blank hit samples") == 1);
}

TEST_CASE_FIXTURE(Converter, "a wide chord keeps its outer notes") {
    CHECK(spelled_notes(convert("a.osu", map_of_eighths(7, "0123456"), "bestdori", 7).chart()) ==
          "0:0/0 0:0/6 ");
}

TEST_CASE_FIXTURE(Converter, "a tempo change on a triplet is a loss for Psych") {
    CHECK(convert("a.sm", "#BPMS:0=120,1.333=60;#NOTES:dance-single::Hard:1::\n1000\n0001\n;", "fnf-legacy")
              .lost("to sixteenths") > 0);
}

TEST_CASE_FIXTURE(Converter, "a simfile keeps its tags and tracks apart") {
    song = {.title = "A\n #1 mix"};
    charts::Chart& chart = song.charts.emplace_back(charts::Chart{.tempo = charts::TempoMap(120)});
    for (const char* name : {"a/Kick.wav", "b/kick.wav", "c.wav", "d.wav", "e.wav"}) {
        chart.audio.push_back({.file = folder.write(name, name)});
    }
    const RoundTrip trip(song, chart, "ssc", folder / "out");
    CHECK(mentions(read_file(trip.file), "#TITLE:A\n \\#1 mix;"));
    CHECK(mentions(read_file(trip.file), "Guitar=kick (2).wav,Rhythm=c.wav,Bass=d.wav,Track4=e.wav;"));
    CHECK(trip.lost("only three tracks") == 1);
}

TEST_CASE_FIXTURE(Converter, "forcing replaces a folder's own music, and never another song's") {
    song = {.title = "Kite"};
    song.charts.push_back({.tempo = charts::TempoMap(120), .audio = {{folder.write("in/tune.ogg", "ours")}}});
    const auto force = [&](std::string_view format, const char* out) {
        charts::write_chart(song, song.charts[0], *charts::format_named(format),
                            {.out = folder / out, .overwrites = true});
    };
    folder.write("theirs/Inst.ogg", "theirs");
    folder.write("theirs/kite.mp3", "theirs");
    CHECK_THROWS_WITH(force("fnf-legacy", "theirs/a.json"), doctest::Contains("is in the way"));
    CHECK_THROWS_WITH(force("funkin-view", "theirs"), doctest::Contains("is in the way"));
    CHECK_THROWS_WITH(force("esm", "theirs/kite.txt"), doctest::Contains("is in the way"));
    CHECK(read_file(folder / "theirs/Inst.ogg") == "theirs");
    force("esm", "theirs/kite-hard.txt");
    CHECK(read_file(folder / "theirs/kite-hard.ogg") == "ours");

    force("funkin-view", "view");
    folder.write("in/tune.ogg", "remixed");
    force("funkin-view", "view");
    CHECK(read_file(folder / "view/Inst.ogg") == "remixed");
}

} // namespace
} // namespace tutti::tests
