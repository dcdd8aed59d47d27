#include "tests/charts/formats/idol/chart_words.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

using namespace std::chrono_literals;
using tests::words_of;

Chart livesim_chart(std::string_view text, const std::string& mode = {}) {
    return tests::chart_from("chart.LiveSim", text, {.mode = mode});
}

TEST_CASE("LIVESIM: times, kinds and holds, with lines in any order") {
    const Chart chart = livesim_chart("h 1 1 0.5 0 3 1 0 # seven fields\r\n\r\nH -1 0.25 9 1 1 2\r\n"
                                      "l 3\nn 0 0 0 2 2 3\nn 0 0 1 3 3 4\nn 0 0 2 4 4 0\n"
                                      "h 0 1 0 5 5 7\nd 1 120 4 100\n\td 9 60 3 100");
    CHECK(words_of(chart) == "0.25@1^l 1@2^r=1.5@3^u=2@4 3@5 12.5@0");
    CHECK(chart.details_of(tests::notes_of(chart)[1]).hold_style == HoldStyle::slide);
    CHECK(chart.details_of(tests::notes_of(chart)[2]).variant == "7");
    CHECK(chart.notation->write(12'490ms, chart.tempo, 4) == "1 1 0.5");
    CHECK(chart.notation->read("1 1 0.5", chart.tempo) == 12'500ms);
    CHECK_FALSE(chart.notation->read("2 1 0", chart.tempo));
}

TEST_CASE("LIVESIM: the mode comes from the user, the file, or the lanes") {
    CHECK(livesim_chart("h -1 1 0 6 0 1").rules == "bandori");
    CHECK(livesim_chart("h -1 1 0 7 0 1").lanes.count == 9);
    CHECK(livesim_chart("h -1 1 0 0 0 1\nmode SIF").rules == "sif");
    CHECK(livesim_chart("mode sif\nh -1 1 0 0 0 1", "bandori").lanes.count == 7);
    CHECK(livesim_chart("mode sif\nh -1 1 0 0 0 1", "dance").lanes.count == 9);
}

TEST_CASE("LIVESIM: speeds") {
    CHECK(tests::distance_of(livesim_chart("h -1 2 0 0 0 1"), 0, 1s) == doctest::Approx(100));
    const Chart chart = livesim_chart("i 2 50\nd 2 120 4 999\ni 6 -10\ni 7 0\ni 8 200\nh -1 9 0 0 0 1");
    CHECK(chart.scroll.unit == ScrollUnit::track);
    CHECK(chart.scroll.units_per_second == 50);
    CHECK(tests::distance_of(chart, 0, 0s) == doctest::Approx(490));
    CHECK(tests::distance_of(chart, 0, 6s) == doctest::Approx(190));
}

TEST_CASE("LIVESIM: the audio line") {
    const tests::ScratchFolder folder;
    const auto music = folder.write("Music/Étude #2.ogg", "");
    const auto named = load_song(folder.write("a.livesim", "audio music\\Étude #2.OGG\nh -1 1 0 0 0 1"));
    CHECK(tests::song_of(named).charts[0].audio.at(0).file == music);
    const auto missing = load_song(folder.write("b.livesim", "audio gone.ogg # sorry\nh -1 1 0 0 0 1"));
    CHECK(tests::remarks_of(missing.diagnostics) == "1:7: warning: cannot find the audio file 'gone.ogg'\n");
}

TEST_CASE("LIVESIM: each mistake is reported once, at its place") {
    const std::vector<tests::Mistake> mistakes{
        {"l 1\nn 0 0 0 0 0 7", "2:3", "at least 2"},
        {"l 3\nn 0 0 0 0 0 7\nn 0 0 1 0 0 9\nh 0 1 0 0 0 1", "2:1", "counts 3"},
        {"n 0 0 0 0 0 7", "2:1", "no hold"},
        {"l 2\nn 0 0 1 0 0 7\nn 0 0 1 0 0 9", "4:1", "later"},
        {"h 1 0 0 0 0 1", "2:3", "no section 1"},
        {"x 1", "2:1", "starts with"},
        {"h 0 0 0 0 0", "2:1", "5 fields"},
        {"h 0 0 0,5 0 0 1", "2:7", "comma"},
        {"h 0 0 0 0 0 1.5", "2:13", "whole"},
        {"h 0 1e300 0 0 0 1", "2:5", "limit"},
        {"i 0 nan", "2:5", "SPEED"},
        {"d 0 0 4 100\nh 1 0 0 0 0 1", "2:5", "BPM"},
        {"h 0 0 0 9 0 1", "2:9", "0 to 8"},
        {"h 0 0 0 7 0 1\nmode bandori", "2:9", "0 to 6"},
        {"mode osu", "2:6", "bandori or sif"},
    };
    for (const auto& [body, place, cause] : mistakes) {
        CHECK(tests::misreport("a.livesim", {"d 0 120 4 100\n" + body, place, cause}) == "");
    }
}

} // namespace
} // namespace tutti::charts
