#include "tests/charts/formats/idol/chart_words.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

TEST_CASE("Bestdori: timed bars chain into holds, in any order") {
    const Chart chart = tests::chart_from("a.bestdori", R"([
        {"type":"Sim","lane":[2,6],"time":2}, {"type":"SingleOff","lane":7,"time":1},
        {"type":"Skill","lane":4,"time":1.5}, {"type":"Flick","lane":2,"time":2}, {"type":"Tick","lane":3,"time":2.5},
        {"type":"Bar","lane":[1,1],"time":[3,4]}, {"type":"Long","lane":1,"time":3}, {"type":"Single","lane":1,"time":4},
        {"type":"Flick","lane":6,"time":6.5}, {"type":"Bar","lane":[5,6],"time":[5.5,6.5]},
        {"type":"Bar","lane":[7,5],"time":[5,5.5]}, {"type":"Skill","lane":7,"time":5}, {"type":"Flick","lane":5,"time":5.5}])");
    CHECK(tests::words_of(chart) == "1@6 1.5@3* 2@1^a 2.5@2 3@0=4@0 4@0 5@6*=5.5@4=6.5@5^a");
    const std::vector<Note> notes = tests::notes_of(chart);
    CHECK(chart.details_of(notes.at(4)).hold_style == HoldStyle::straight);
    CHECK(chart.details_of(notes.at(6)).hold_style == HoldStyle::slide);
    CHECK(tests::misreport("a.json", {R"([{"type":"Bar","lane":1,"time":[1,2]}])", "1:2", "a pair"}) == "");
}

TEST_CASE("Bestdori: two timed slides that cross stay two") {
    CHECK(tests::notes_of(tests::chart_from("a.json", R"([
        {"type":"Bar","lane":[1,4],"time":[1,2]}, {"type":"Bar","lane":[7,4],"time":[1,2]},
        {"type":"Bar","lane":[4,7],"time":[2,3]}, {"type":"Bar","lane":[4,1],"time":[2,3]}])"))
              .size() == 2);
}

TEST_CASE("Bestdori: a negative BPM runs time backwards, and the beat clock never does") {
    const Chart chart = tests::chart_from("a.json", R"([{"type":"BPM","beat":0,"bpm":120},
        {"type":"BPM","beat":4,"bpm":-240}, {"type":"BPM","beat":6,"bpm":60}, {"type":"Single","beat":8,"lane":4},
        {"type":"Slide","connections":[{"beat":4,"lane":1},{"beat":5,"lane":2},{"beat":6,"lane":3}]}])");
    CHECK(tests::words_of(chart) == "1.5@3=1.75@2=2@1 3.5@4");
    CHECK(chart.tempo.beat_at(from_seconds(1.5)) == 3);
    CHECK(chart.tempo.beat_at(from_seconds(3.5)) == 8);
}

TEST_CASE("Bestdori: a folder's .bestdori files are charts, whatever they hold") {
    const tests::ScratchFolder folder;
    folder.write("a.bestdori", R"([{"type":"BPM","beat":0,"bpm":60},{"type":"Single","beat":1,"lane":0}])");
    CHECK(tests::song_of(load_song(folder.path())).format == "bestdori");
    folder.write("b.bestdori", "<html>");
    CHECK(has_errors(load_song(folder.path()).diagnostics));
}

} // namespace
} // namespace tutti::charts
