#include "tests/charts/formats/stepmania/simfile_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

std::string distances_at(const charts::Chart& chart, SongTime now) {
    std::string text;
    for (const charts::Note& note : notes_of(chart)) {
        const double position = chart.scroll.position_of(note, chart.details_of(note));
        text += fmt::format("{}{:g}", text.empty() ? "" : " ", chart.scroll.distance(position, 0, now) + 0.0);
    }
    return text;
}

TEST_CASE("ssc timing tags place the notes") {
    const std::pair<std::string, std::string> cases[] = {
        {"#OFFSET:0.25;", "-0.25 0.25 0.75 1.25"},   {"#BPMS:2=60;", "0 0.5 1 2"},
        {"#BPMS:1=-60,2=0,-1=30;", "0 0.5 1 1.5"},   {"#BPMS:2=30,2.001=60;", "0 0.5 1 2"},
        {"#STOPS:1=1,2=-1;", "0 0.5 2 2.5"},         {"#DELAYS:1=1;", "0 1.5 2 2.5"},
        {"#DELAYS:1=1;#STOPS:1=2;", "0 1.5 4 4.5"},  {"#WARPS:1=2;", "0 0.5f 0.5f 0.5"},
        {"#WARPS:0=3,1=0.5;", "0f 0f 0f 0"},         {"#WARPS:1=2;#STOPS:2=1;", "0 0.5f 0.5 1.5"},
        {"#FAKES:1=2;#STOPS:2=1;", "0 0.5f 1f 2.5"}, {"#VERSION:0.58;#WARPS:1=2;", "0 0.5f 0.5 1"},
    };
    for (const auto& [tags, times] : cases) {
        CHECK(times_of(ssc_chart(tags)) == times);
    }
}

TEST_CASE("sm turns time that runs backwards into warps") {
    const std::pair<std::string, std::string> cases[] = {
        {"", "0 1 2 3"},
        {"#BPMS:2=120,3=60;", "0 0.5 1 1.5"},
        {"#BPMS:0=120;#WARPS:0=2;#FAKES:0=4;", "0 0.5 1 1.5"},
        {"#BPMS:0=120;#FREEZES:-1=1,1=1;", "1 1.5 3 3.5"},
        {"#BPMS:0=120,1=-120,2=120;", "0 0.5f 0.5f 0.5"},
        {"#BPMS:0=120,1=10000000,2=60;", "0 0.5f 0.5 1.5"},
        {"#BPMS:0=120;#STOPS:1=-0.5;", "0 0.5f 0.5 1"},
        {"#BPMS:0=120;#STOPS:1=-1,2=2;", "0 0.5f 0.5 2.5"},
        {"#BPMS:0=120,2=-120;", "0 0.5 1f 1f"},
        {"#BPMS:0=-120,1=120;", "0f 0f 0 0.5"},
    };
    for (const auto& [tags, times] : cases) {
        CHECK(times_of(sm_chart(tags)) == times);
    }
}

TEST_CASE("a chart with timing of its own inherits only the offset") {
    const std::string song = "#OFFSET:-1;#STOPS:1=1;";
    CHECK(times_of(ssc_chart(song, four_steps, "#STOPS:;")) == "1 1.5 3 3.5");
    CHECK(times_of(ssc_chart(song, four_steps, "#BPMS:0=60;")) == "1 2 3 4");
    CHECK(times_of(ssc_chart(song, four_steps, "#OFFSET:0;")) == "0 0.5 2 2.5");
    CHECK(times_of(ssc_chart(song + "#VERSION:0.6;", four_steps, "#BPMS:0=60;")) == "1 1.5 3 3.5");

    const auto borrowing = load_text("a.ssc", ssc_text(song, four_steps, "#DELAYS:3=1;"));
    CHECK(mentions(borrowing, "borrows the song's"));
    CHECK(times_of(song_of(borrowing).charts[0]) == "1 1.5 2 3.5");
}

TEST_CASE("the beat stands still in a stop and jumps over a warp") {
    const charts::Chart chart = ssc_chart("#STOPS:0=1;#WARPS:2=4;#TIMESIGNATURES:4=3=8;");
    CHECK(chart.tempo.beat_at(-1s) == -2);
    CHECK(chart.tempo.beat_at(900ms) == 0);
    CHECK(chart.tempo.beat_at(1500ms) == 1);
    CHECK(chart.tempo.beat_at(2s) == 6);
    CHECK(chart.tempo.bar_at(6).first_beat == 5.5);
    CHECK(chart.notation->write(1510ms, chart.tempo, 4) == "1.000");
    CHECK(chart.notation->read("7", chart.tempo) == 2500ms);
}

TEST_CASE("scrolls, speeds and warps give the distances") {
    CHECK(distances_at(ssc_chart(""), -1s) == "2 3 4 5");
    CHECK(distances_at(ssc_chart("#SCROLLS:0=2,1=0,2=-1;"), 250ms) == "-1 1 1 0");
    CHECK(distances_at(ssc_chart("#STOPS:1=1;"), 1s) == "-1 0 1 2");
    CHECK(distances_at(ssc_chart("#WARPS:1=2;"), 0s) == "0 1 2 3");
    CHECK(distances_at(ssc_chart("#SPEEDS:1=2=0;"), 0s) == "0 2 4 6");

    const charts::Curve scale = ssc_chart("#SPEEDS:1=3=2=0,4=0=2=1,6=-1=0=0;").scroll.scale;
    CHECK(scale.at(0s) == 1);
    CHECK(scale.at(1s) == 2);
    CHECK(scale.at(1900ms) == 3);
    CHECK(scale.at(2500ms) == 2.25);
    CHECK(scale.at(3s) == -1);
}

TEST_CASE("only what lies in a warp has a position of its own") {
    CHECK(ssc_chart("#SCROLLS:0=2,1=0;#STOPS:1=1;#DELAYS:2=1;").details.size() == 1);
    const charts::Chart chart = ssc_chart("#WARPS:1=2;", "2000\n0000\n3000\n0001");
    const charts::Note hold = notes_of(chart)[0];
    CHECK(chart.details.size() == 2);
    CHECK(chart.scroll.position_of(chart.path_of(hold).back()) == 2);
}

TEST_CASE("labels and combo steps get their times") {
    const charts::Chart chart = ssc_chart("#LABELS:2=Drop\\: one;#COMBOS:0=2,3=4=0;");
    REQUIRE(chart.labels.size() == 1);
    CHECK(chart.labels[0].time == 1s);
    CHECK(chart.labels[0].text == "Drop: one");
    REQUIRE(chart.combo_steps.size() == 2);
    CHECK(chart.combo_steps[0].miss == 2);
    CHECK(chart.combo_steps[1].time == 1500ms);
    CHECK(chart.combo_steps[1].hit == 4);
    CHECK(chart.combo_steps[1].miss == 0);
}

TEST_CASE("checkpoints fall once on each tick of a hold that has no step") {
    const std::string rows = "2000\n0200\n3000\n0300";
    using Times = std::vector<SongTime>;
    CHECK(ssc_chart("#TICKCOUNTS:0=2;", rows).checkpoints == Times{250ms, 750ms, 1s, 1250ms, 1500ms});
    CHECK(ssc_chart("#TICKCOUNTS:0=0,2=1;", rows).checkpoints == Times{1s, 1500ms});
    CHECK(ssc_chart("", rows).checkpoints.size() == 11);
    CHECK(ssc_chart("#TICKCOUNTS:0=1000;", rows).checkpoints.size() == 143);
    CHECK(ssc_chart("#FAKES:0=2;", rows).checkpoints.empty());
}

TEST_CASE("numbers out of all proportion are handled or refused") {
    CHECK(mentions(load_text("a.ssc", ssc_text("#BPMS:1=1e-300;")), "the chart ends at 0.500 s"));
    CHECK(mentions(load_text("a.ssc", ssc_text("#OFFSET:1e300;")), "error: this chart has notes more than"));
    CHECK(times_of(ssc_chart("#OFFSET:nan;#STOPS:1=inf,1e300=1;#SPEEDS:1e300=1e300=1e300;")) ==
          "0 0.5 1 1.5");
    CHECK(times_of(ssc_chart("#BPMS:0=1e300;#SCROLLS:0=1e300;")) == "0 0 0 0");
    CHECK(times_of(sm_chart("#BPMS:0=120,1=-1e-300,2=1e-300;")) == "0 0.5f 0.5f 0.5");
}

TEST_CASE("a decimal comma is named") {
    CHECK(mentions(load_text("a.ssc", ssc_text("#OFFSET:0,25;")), "write decimals with a point"));
    CHECK(mentions(load_text("a.ssc", ssc_text("#STOPS:1=0,25;")), "with decimal points"));
}

TEST_CASE("in an sm a second list of tempos or stops replaces the first, and delays add up") {
    CHECK(times_of(sm_chart("#BPMS:0=60,2=30;#STOPS:0=1;#BPMS:0=120;#FREEZES:1=0.25;")) == "0 0.5 1.25 1.75");
    CHECK(times_of(sm_chart("#BPMS:0=120;#STOPS:0=1;#STOPS:;")) == "0 0.5 1 1.5");
    CHECK(times_of(sm_chart("#BPMS:0=120;#DELAYS:1=1;#DELAYS:2=1;")) == "0 1.5 3 3.5");
    CHECK(times_of(ssc_chart("#STOPS:0=1;#STOPS:1=1;")) == "0 1.5 3 3.5");
}

TEST_CASE("a standstill of over 300 seconds ends a chart") {
    const std::pair<std::string, std::string> cases[] = {
        {"#STOPS:1=300;", "0 0.5 301 301.5"},
        {"#STOPS:1=999;", "0 0.5 1000f 1000.5f"},
        {"#DELAYS:1=999;", "0 999.5f 1000f 1000.5f"},
        {"#STOPS:1=1e10;", "0 0.5 8.64e+07f 8.64e+07f"},
        {"#BPMS:1=0.1;", "0 0.5 600.5f 1200.5f"},
        {"#BPMS:1=0.25,2=0.5,3=120;", "0 0.5 240.5f 360.5f"},
        {"#BPMS:1=0.5,2=120;", "0 0.5 120.5 121"},
        {"#BPMS:2=0.5;", "0 0.5 1 121"},
        {"#BPMS:1=0.001,2=120;#WARPS:1=1;", "0 0.5f 0.5 1"},
    };
    for (const auto& [tags, times] : cases) {
        CHECK(times_of(ssc_chart(tags)) == times);
    }
    CHECK(load_text("a.ssc", ssc_text("#STOPS:3=999;")).diagnostics.empty());

    const auto loaded =
        load_text("a.ssc", ssc_text("#STOPS:1=1e10;#TICKCOUNTS:0=2;", "2400\n0000\n3300\n0001"));
    const charts::Chart chart = song_of(loaded).charts[0];
    CHECK(loaded.diagnostics.size() == 1);
    CHECK(times_of(chart) == "0+0.5 0+0.5 8.64e+07f");
    CHECK(chart.path_of(notes_of(chart)[0]).back().time == 500ms);
    CHECK(chart.checkpoints == std::vector<SongTime>{250ms, 500ms});
    CHECK(chart.notes->summary().last == 500ms);
    CHECK(distances_at(chart, 2s) == "-1 -1 2");
}

} // namespace
} // namespace tutti::tests
