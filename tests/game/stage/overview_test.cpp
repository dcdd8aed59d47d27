#include "game/stage/export/overview_layout.h"
#include "game/stage/export/overview_marks.h"
#include "tests/support/chart_text.h"
#include "tests/support/named.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::stage::overview {
namespace {

using namespace std::chrono_literals;

PlaySetup ensemble_chart(const std::string& text) {
    return {.song = std::make_shared<const charts::Song>(tests::song_of(tests::load_text("a.txt", text))),
            .options = {.playfield = tests::game_named("ensemble").field()}};
}

} // namespace

TEST_CASE("an overview's columns hold every moment once, in whole phrases") {
    const Layout layout(ensemble_chart("1#0:4:120 2.5@O0 121@O0"), 16.0F / 9);
    SongTime reached = 2s;
    for (const Column& column : layout.columns()) {
        CHECK(column.start == reached);
        CHECK((column.start - 2s) % 8s == 0s);
        reached = column.end;
    }
    CHECK(reached == 122s);
}

TEST_CASE("an overview stays of a size to draw at any length and tempo") {
    for (const char* text : {"1#0:4:120 1@O0 80000@O0", "1#0:4:900000000 1@O0 99@O0",
                             "1#0:4:0.001 1@O0 99@O0", "1#0:4:120 0@O0"}) {
        const Layout layout(ensemble_chart(text), 16.0F / 9);
        CHECK_FALSE(layout.columns().empty());
        CHECK(layout.size().x * layout.size().y < 60e6F);
    }
}

TEST_CASE("tempo, stops, warps, meters, speeds and labels are marked once each") {
    const charts::Chart chart = tests::chart_from(
        "a.ssc", "#VERSION:0.83;#BPMS:0=60,4=120;#STOPS:2=1;#WARPS:8=2;#TIMESIGNATURES:0=4=4,12=3=4;"
                 "#SCROLLS:0=1,6=0.5;#LABELS:3=Verse;#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:1000\n0000;");
    std::string all;
    for (const Mark& mark : marks_of(chart, 0s)) {
        all += fmt::format("{:g} {}; ", to_seconds(mark.time), mark.text);
    }
    CHECK(all == "0 60 BPM; 2 stop; 4 Verse; 5 120 BPM; 6 0.5×; 7 warp; 8 3/4; ");
}

} // namespace tutti::stage::overview
