#include "tests/charts/formats/stepmania/simfile_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

const std::string sma_steps = fmt::format("#NOTES:dance-single::Easy:1::\n{};", four_steps);

charts::Chart sma_chart(const std::string& tags) {
    return chart_from("a.sma", "#ROWSPERBEAT:0=12;#BPMS:0=120;" + tags + sma_steps);
}

TEST_CASE("sma counts in beats or rows") {
    CHECK(times_of(sma_chart("#BPMS:0=120,24r=60;#STOPS:12R=1;")) == "0 0.5 2 3");
    CHECK(times_of(sma_chart("#FAKES:1=24r;")) == "0 0.5f 1f 1.5");
    CHECK(times_of(sma_chart("#ROWSPERBEAT:0=6;#DELAYS:12r=1;#DELAYS:3=1;")) == "0 1.5 2 3.5");
    CHECK(mentions(load_text("a.sma", "#BPMS:0=60,8r=90;" + sma_steps), "1:12: error: this counts in rows"));
}

TEST_CASE("sma has its own names for timing tags") {
    const charts::Chart chart =
        sma_chart("#BEATSPERMEASURE:0=3;#MULTIPLIER:0=2,1=3=1,2=4=9=9;#SPEED:0=2,1=4,8=1=2s;");
    CHECK(chart.tempo.bar_at(4).first_beat == 3);
    REQUIRE(chart.combo_steps.size() == 3);
    CHECK(chart.combo_steps[0].miss == 2);
    CHECK(chart.combo_steps[1].miss == 1);
    CHECK(chart.combo_steps[2].miss == 4);
    CHECK(chart.scroll.scale.at(0s) == 2);
    CHECK(chart.scroll.scale.at(1500ms) == 3);
    CHECK(chart.scroll.scale.at(5s) == 2.5);
}

TEST_CASE("an sma chart takes the latest of each timing tag before it") {
    const auto loaded =
        load_text("a.sma", "#OFFSET:-1;#BPMS:0=120;#DELAYS:1=1;" + sma_steps + "#DELAYS:3=1;" + sma_steps +
                               sma_steps + "#BPMS:0=60;#OFFSET:0;" + sma_steps + "#STOPS:0=9;");
    const charts::Song song = song_of(loaded);
    CHECK(song.format == "sma");
    REQUIRE(song.charts.size() == 4);
    CHECK(times_of(song.charts[0]) == "1 2.5 3 3.5");
    CHECK(times_of(song.charts[1]) == "1 1.5 2 3.5");
    CHECK(times_of(song.charts[2]) == "1 1.5 2 3.5");
    CHECK(times_of(song.charts[3]) == "0 1 2 4");
    CHECK(mentions(loaded, "belongs to no chart"));
}

} // namespace
} // namespace tutti::tests
