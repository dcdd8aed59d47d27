#include "tests/charts/formats/idol/chart_words.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

using namespace std::chrono_literals;
using tests::words_of;

/// A bar lasts 2 s, and the centre is lane 4. The body starts on line 2.
std::string esm_text(std::string_view body) {
    return "HARD_LEVEL_20 1#0:4:120\n" + std::string(body);
}

Chart esm_chart(std::string_view body) {
    return tests::chart_from("chart.txt", esm_text(body));
}

TEST_CASE("ESM: the header and settings") {
    const Chart chart = tests::chart_from("a.txt", "normal_Level_12+ 1@O0 v=aB3_dE6-hI9 stop=40.5");
    CHECK(chart.difficulty == "NORMAL");
    CHECK(chart.tier == Tier::normal);
    CHECK(chart.level == 12.5);
    CHECK(chart.lanes.count == 7);
    CHECK(chart.rules == "ensemble");
    CHECK(chart.video_id == "aB3_dE6-hI9");
    CHECK(chart.stop == 40'500ms);
    CHECK(words_of(esm_chart("1@O0=2@O1 lane=11")) == "1@5=2@6");

    const Chart bare = tests::chart_from("a.txt", "1#0:4:120 1@O0");
    CHECK(bare.difficulty == "EXPERT");
    CHECK(bare.level == 0);
    CHECK(bare.lanes.count == 9);
}

TEST_CASE("ESM: times, and what carries over") {
    CHECK(words_of(esm_chart("_1@O0 1:1_0.5@O0 .75@O0 _1+1/4@O0 +6/4@O0 _8@O0")) ==
          "0.5@4 2.25@4 2.375@4 2.625@4 3.25@4 6@4");
    CHECK(words_of(esm_chart(":1_1@O0 9.5@O1@O2 12@O3 +1.5/4@O4")) == "2.5@4 2.6875@8 9.5@5 9.5@6 12@7");
    CHECK(words_of(esm_chart(">3_0@2 _1@O0")) == "6.5@4");
    CHECK(words_of(esm_chart("1@O0=2@O1@O2")) == "1@4=2@5 2@6");
    CHECK(words_of(esm_chart("2#10:3.5:60 2:1_0@O0 2#20:4:60 _1@O0")) == "13.5@4 25@4");
}

TEST_CASE("ESM: notes, holds and the Ensemble") {
    CHECK(words_of(esm_chart("1@S-4@L-1.5@r+1@U2@d9")) == "1@0* 1@2.5^l 1@5^r 1@6^u 1@13^d");
    CHECK(words_of(esm_chart("1@L0=2@1=3@R2=4@O3")) == "1@4^l~2@5=3@6^r=4@7");
    const Chart chart = esm_chart("1?@O1 2! 3~@O0");
    CHECK(words_of(chart) == "1@5 2@4! 3@4");
    const EnsembleSpan span = chart.ensemble.value_or(EnsembleSpan{});
    CHECK((span.start == 1s && span.note == 2s && span.end == 3s));
}

TEST_CASE("ESM: scroll groups") {
    const Chart chart = esm_chart("G7>4@-1>2@0.5 G0>3@0 5@O0G7 6@O0 7@O0G9");
    CHECK(tests::distance_of(chart, 0, 1s) == doctest::Approx(1));
    CHECK(tests::distance_of(chart, 0, 4s) == doctest::Approx(-1));
    CHECK(tests::distance_of(chart, 1, 1s) == doctest::Approx(2));
    CHECK(tests::distance_of(chart, 2, 1s) == doctest::Approx(6));

    const Chart hold = esm_chart("1@O0G1=2@1G3=3@O1G2=4@O1");
    std::vector<std::uint32_t> groups;
    for (const Node& node : hold.path_of(tests::notes_of(hold)[0])) {
        groups.push_back(hold.scroll.groups[node.group].number);
    }
    CHECK(groups == std::vector<std::uint32_t>{2, 2, 0});
}

TEST_CASE("ESM: sections make the tempo map and the notation") {
    const Chart chart = tests::chart_from("a.txt", "1#0.5:4:120 2#12.5:3:180 3#13.3:4:60 1@O0");
    CHECK(chart.tempo.beat_at(500ms) == 0);
    CHECK(chart.tempo.bpm_at(13s) == 180);
    CHECK(chart.tempo.bar_at(24).number == 6);
    CHECK(chart.tempo.bar_at(24).meter.numerator == 3);
    CHECK(chart.tempo.beat_at(13'300ms) == doctest::Approx(27));
    CHECK(chart.notation->write(3'260ms, chart.tempo, 4) == "1:1_1+2/4");
    CHECK(chart.notation->write(2'490ms, chart.tempo, 4) == "1:1_0+0/4");
    CHECK(chart.notation->write(12'499ms, chart.tempo, 3) == "2:0_0+0/3");
    CHECK(chart.notation->write(100ms, chart.tempo, 4) == "0.100");
    CHECK(chart.notation->read("1:1_1+2/4", chart.tempo) == 3'250ms);
    for (const char* wrong : {"", "9:0_0", "1:1", "verse", "1:1_0@O1", "x 1:1_0"}) {
        CHECK_FALSE(chart.notation->read(wrong, chart.tempo));
    }
}

TEST_CASE("ESM: comments are silent, stray text warns once a line, and neither makes notes") {
    CHECK(tests::load_text("a.txt", esm_text("1@O0 // really?! g1 ~\r\n\t2@O0")).diagnostics.empty());
    const LoadedSong loaded = tests::load_text("a.txt", esm_text("Verse 2: go!\n1@O0"));
    CHECK(tests::remarks_of(loaded.diagnostics).starts_with("2:1: warning"));
    CHECK(loaded.diagnostics.size() == 1);
    CHECK(words_of(tests::song_of(loaded).charts[0]) == "1@4");
}

TEST_CASE("ESM: each mistake is reported once, at its place") {
    const std::vector<tests::Mistake> mistakes{
        {"1:2_0 @O1", "2:6", "no space"},
        {"1@O0 = +2/4@O1", "2:7", "no space"},
        {":24@O1=_1@O1", "2:4", "a beat after the bar"},
        {"-1.5@O0", "2:1", "negative"},
        {"1,5@O0", "2:2", "comma"},
        {"+1/0@O0", "2:1", "divided by 0"},
        {"1@X0", "2:3", "O, S, L"},
        {"1@O", "2:4", "position"},
        {"1@O5000", "2:1", "limit"},
        {"99999999999@O0", "2:1", "limit"},
        {"2#0:4:0 2:0_0@O0", "2:1", "BPM"},
        {"2#0:4 1@O0", "2:6", "BPM"},
        {"2:0_0@O0 _1@O0", "2:1", "section 2"},
        {">1@ 1@O0", "2:4", "speed"},
        {"1@S0@S1@S2@S3@S4@S-1", "2:17", "5 skill"},
        {"=1@O0", "2:1", "none comes before"},
        {"1@O0=2@S0", "2:5", "cannot follow"},
        {"1? 2!=4@O0 3~", "2:6", "cannot start a hold"},
        {"1@0", "2:1", "turn"},
        {"1@O0=2@1", "2:5", "end on a turn"},
        {"1@O0=1@O1", "2:5", "later"},
        {"2@O0=1@1=3@O1", "2:5", "later"},
        {"1? 1? 2! 3~", "2:4", "only one"},
        {"2! 3~", "2:1", "no '?'"},
        {"3? 2! 4~", "2:4", "earlier"},
        {"1? 3! 2~", "2:7", "earlier"},
        {"1?@O0=2@O0 2! 3~", "2:6", "between"},
        {"lane=8 1@O0", "2:1", "5, 7, 9 or 11"},
        {"v=short 1@O0", "2:3", "11 characters"},
        {"EASY_LEVEL_32 1@O0", "2:12", "1 to 31"},
    };
    for (const auto& [body, place, cause] : mistakes) {
        CHECK(tests::misreport("a.txt", {esm_text(body), place, cause}) == "");
    }
    CHECK(tests::load_text("a.txt", esm_text("1@X0\n2 @O0\n3@O0=1@O0")).diagnostics.size() == 3);
}

TEST_CASE("ESM: a chart opens before its first note is written, once it has a section") {
    CHECK(tests::remarks_of(tests::load_text("a.txt", esm_text("")).diagnostics) ==
          "1:1: warning: the chart has no notes\n");
    CHECK(tests::misreport("a.txt", {"HARD_LEVEL_20", "1:1", "no notes"}) == "");
}

TEST_CASE("ESM: the five recommendations on style") {
    const auto advice = [](std::string_view body) {
        std::string rules;
        for (const Diagnostic& found :
             tests::load_text("a.txt", esm_text(body), {.style_advice = true}).diagnostics) {
            rules += fmt::format("{}:{} ", found.line, found.rule);
        }
        return rules;
    };
    CHECK(advice("G0>1:1_0@2\n  >:1_1@1\n\nG1>1:1_0@2\n"
                 "1:9_0+0/4@O0@O1=+1/4@O1\n"
                 "\t +2/4@O0=+3/4@O0\n"
                 "     +2/4@O2=+3/4@O2\n"
                 "   _1+0/4@O0\n"
                 " :10_0+0/4@O0\n"
                 "    _1+0/4@O0\n") == "");
    CHECK(advice(">1@2>2@1\n3@O0") == "2:style-speed-lines ");
    CHECK(advice(">1@2\nG1>2@1\n3@O0") == "3:style-speed-lines ");
    CHECK(advice("1:1_0@O0\n1:2_0@O0\n :2_1@O0") == "3:style-short-time 4:style-short-time ");
    CHECK(advice("1:1_0@O0\n_1@O0") == "3:style-alignment ");
    CHECK(advice("1@O0 2@O0") == "2:style-time-per-line ");
    CHECK(advice("1@O0\n1@O1") == "3:style-chord-line ");
    CHECK(tests::load_text("a.txt", esm_text("1@O0 2@O0")).diagnostics.empty());
}

} // namespace
} // namespace tutti::charts
