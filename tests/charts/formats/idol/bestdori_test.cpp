#include "tests/charts/formats/idol/chart_words.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

using namespace std::chrono_literals;
using tests::words_of;

/// A beat is a second. The objects start on line 2.
std::string bestdori_text(std::string_view objects) {
    return fmt::format("[{{\"type\":\"BPM\",\"beat\":0,\"bpm\":60}},\n{}]", objects);
}

Chart bestdori_chart(std::string_view objects) {
    return tests::chart_from("chart.json", bestdori_text(objects));
}

TEST_CASE("Bestdori: singles and tempo changes in any order") {
    const Chart chart = bestdori_chart(R"({"type":"Single","beat":6,"lane":"2.5","flick":true},
        {"type":"BPM","beat":4,"bpm":120}, {"Type":"single","beat":1,"lane":0,"skill":true,"charge":true},
        {"type":"Directional","beat":8,"lane":3,"direction":"Left","width":3},
        {"type":"System","beat":0,"data":"cmd_fever_start.wav"})");
    CHECK(words_of(chart) == "1@0* 5@2.5^a 6@3^l");
    CHECK(chart.details_of(tests::notes_of(chart)[0]).charge);
    CHECK(chart.details_of(tests::notes_of(chart)[2]).width == 3);
    CHECK(chart.notation->write(5'130ms, chart.tempo, 4) == "beat 6.25");
    CHECK(chart.notation->read("beat 6", chart.tempo) == 5s);
    CHECK(words_of(bestdori_chart(
              R"({"type":"BPM","beat":-4,"bpm":30},{"type":"Single","beat":1,"lane":0})")) == "1@0");
}

TEST_CASE("Bestdori: holds are sorted and lose their hidden ends") {
    const Chart chart = bestdori_chart(R"(
        {"type":"Slide","connections":[{"beat":1,"lane":0,"hidden":true},{"beat":2,"lane":1,"flick":true},
            {"beat":5,"lane":3,"flick":true},{"beat":3,"lane":-0.5,"hidden":true},{"beat":4,"lane":2,"flick":true}]},
        {"type":"Long","connections":[{"beat":6,"lane":6},{"beat":7,"lane":6}]},
        {"type":"Slide","connections":[{"beat":8,"lane":5,"flick":true},{"beat":9,"lane":6,"hidden":true}]},
        {"type":"Slide","connections":[{"beat":10,"lane":0,"hidden":true}]})");
    CHECK(words_of(chart) == "2@1~3@-0.5=4@2=5@3^a 6@6=7@6 8@5^a");
    CHECK(chart.details_of(tests::notes_of(chart)[0]).hold_style == HoldStyle::slide);
    CHECK(chart.details_of(tests::notes_of(chart)[1]).hold_style == HoldStyle::straight);
}

TEST_CASE("Bestdori: a saved post in the old form") {
    const Song song = tests::song_of(tests::load_text("post.json", R"({"post":{"title":"Kite","artists":"Us",
        "level":23,"diff":3,"notes":[{"type":"System","cmd":"BPM","beat":0,"bpm":60},
        {"type":"Note","note":"Single","beat":1,"lane":1},
        {"type":"Note","note":"Slide","pos":"A","start":true,"beat":2,"lane":2},
        {"type":"Note","note":"Slide","pos":"B","start":true,"beat":3,"lane":7},
        {"type":"Note","note":"Slide","pos":"A","start":true,"beat":4,"lane":3},
        {"type":"Note","note":"Slide","pos":"A","end":true,"flick":true,"beat":5,"lane":4},
        {"type":"Note","note":"Slide","pos":"B","beat":6,"lane":6}]}})"));
    CHECK((song.format == "bestdori" && song.title == "Kite" && song.artist == "Us"));
    CHECK((song.charts[0].level == 23 && song.charts[0].tier == Tier::expert));
    CHECK(words_of(song.charts[0]) == "1@0 2@1=4@2=5@3^a 3@6=6@5");
}

TEST_CASE("Bestdori: unknown types warn once, and mistakes are errors at their place") {
    const auto skipped = tests::load_text(
        "a.json", bestdori_text(R"({"type":"SV"},{"type":"SV"},{"type":"Single","beat":1,"lane":0})"));
    CHECK(tests::remarks_of(skipped.diagnostics) ==
          "2:9: warning: objects of the unknown type \"SV\" are skipped\n");
    const std::vector<tests::Mistake> mistakes{
        {R"({"type":"BPM","beat":1,"value":90})", "2:1", "bpm"},
        {R"({"type":"BPM","beat":1,"bpm":0})", "2:30", "above 0"},
        {R"({"type":"Single","beat":1})", "2:1", "lane"},
        {R"({"type":"Single","beat":"x","lane":0})", "2:25", "a number"},
        {R"({"type":"Single","beat":1e300,"lane":0})", "2:25", "limit"},
        {R"({"type":"Directional","beat":1,"lane":0})", "2:1", "direction"},
        {R"({"type":"Slide"})", "2:1", "connections"},
        {"7", "2:1", "type"},
    };
    for (const auto& [objects, place, cause] : mistakes) {
        CHECK(tests::misreport("a.json", {bestdori_text(objects), place, cause}) == "");
    }
    CHECK(tests::misreport("a.json", {R"([{"type":"Single","beat":1,"lane":0}])", "1:1", "tempo"}) == "");
}

} // namespace
} // namespace tutti::charts
