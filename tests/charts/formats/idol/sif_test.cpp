#include "tests/charts/formats/idol/chart_words.h"

#include <doctest/doctest.h>

#include <cmath>

namespace tutti::charts {
namespace {

std::string sif_note(double seconds, int position, int effect, std::string_view more = "") {
    return fmt::format(R"({{"timing_sec":{:.3f},"position":{},"effect":{}{}}},)", seconds, position, effect,
                       more);
}

Chart sif_chart(const std::string& notes) {
    return tests::chart_from("map.json", "[" + notes + "]");
}

TEST_CASE("SIF: effects, with position 1 on the right") {
    const Chart chart =
        sif_chart(sif_note(4, 5, 3, R"(,"effect_value":0.5)") +
                  sif_note(1, 1, 1, R"(,"effect_value":2,"notes_attribute":3,"speed":2)") +
                  sif_note(2, 9, 2) + sif_note(3, 2, 4) + sif_note(5, 3, 13, R"(,"effect_value":1)"));
    CHECK(tests::words_of(chart) == "1@8 2@0 3@7 4@4=4.5@4 5@6=6@6");
    const auto details = [&](std::size_t index) { return chart.details_of(tests::notes_of(chart)[index]); };
    CHECK((details(0).colour == 3 && details(0).speed == 2 && details(0).variant.empty()));
    CHECK((details(1).token && details(1).variant == "token"));
    CHECK((details(2).star && details(2).variant == "star"));
    CHECK((details(4).swing && details(4).variant == "swing"));
}

TEST_CASE("SIF: a swing points along its chain") {
    const std::string chain = R"(,"notes_level":2)";
    const Chart chart = sif_chart(sif_note(1, 5, 11, chain) + sif_note(2, 9, 11, R"(,"notes_level":3)") +
                                  sif_note(3, 6, 11, chain) + sif_note(4, 4, 11, chain));
    std::vector<Direction> arrows;
    for (const Note& note : tests::notes_of(chart)) {
        arrows.push_back(chart.details_of(note).direction);
    }
    CHECK(arrows == std::vector{Direction::left, Direction::left, Direction::right, Direction::right});
}

TEST_CASE("SIF: a server's answer is read") {
    const std::string list = "[" + sif_note(1, 1, 1) + "]";
    const auto answer =
        tests::load_text("a.json", R"({"response_data":{"live_info":[{"notes_list":)" + list + "}]}}");
    CHECK(tests::song_of(answer).format == "sif");
}

TEST_CASE("SIF: the tempo is guessed from the notes") {
    for (const double bpm : {110.0, 153.5, 200.0}) {
        constexpr double offset = 1.234;
        std::string notes;
        for (int bar = 0; bar < 32; ++bar) {
            for (const double beat : {0.0, 0.0, 1.0, 1.5, 2.0, 2.5, 3.0}) {
                notes += sif_note(offset + (4 * bar + beat) * 60 / bpm, 5, 1);
            }
        }
        const TempoMap tempo = sif_chart(notes).tempo;
        CHECK(std::abs(tempo.bpm_at({}) - bpm) < 0.02);
        CHECK(std::abs(std::remainder(tempo.beat_at(from_seconds(offset)), 4)) < 0.02);
    }
    CHECK(sif_chart(sif_note(1, 1, 1)).tempo.bpm_at({}) == 120);
}

TEST_CASE("SIF: mistakes are errors at their place") {
    const std::vector<tests::Mistake> mistakes{
        {R"([{"timing_sec":1,"position":10}])", "1:29", "1 to 9"},
        {R"([{"timing_sec":1}])", "1:2", "position"},
        {R"([{"timing_sec":1e99,"position":1}])", "1:2", "limit"},
        {R"([{"timing_sec":1,"position":1,"effect":3,"effect_value":0}])", "1:57", "length"},
        {R"([{"timing_sec":1,"position":1,"speed":0}])", "1:39", "speed"},
    };
    for (const tests::Mistake& mistake : mistakes) {
        CHECK(tests::misreport("a.json", mistake) == "");
    }
}

} // namespace
} // namespace tutti::charts
