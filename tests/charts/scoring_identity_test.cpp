#include "charts/scoring_identity.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

namespace tutti::charts {
namespace {

constexpr ScoredBy everything{.level = true, .tier = true, .checkpoints = true, .hold_tempo = true};

ScoringIdentity identity_of_simfile(std::string_view tags,
                                    std::string_view rows = "20000\n00000\n30000\n00001") {
    return identity_of(tests::chart_from(
        "a.ssc",
        fmt::format("#BPMS:0=137.31;{}#NOTEDATA:;#STEPSTYPE:pump-single;#NOTES:\n{}\n;", tags, rows)));
}

ScoringIdentity identity_of_taps(const std::vector<double>& seconds, double offset) {
    std::vector<Note> notes;
    notes.reserve(seconds.size());
    for (const double time : seconds) {
        notes.push_back({.time = from_seconds(time + offset), .lane = static_cast<float>(notes.size() % 4)});
    }
    Chart chart;
    chart.notes = store_notes(std::move(notes));
    return identity_of(chart);
}

TEST_CASE("a chart keeps its identity at any offset, and loses it when a note moves by 5 ms") {
    std::mt19937 chance(6);
    std::uniform_real_distribution<double> fraction(0, 1);
    int rounded_otherwise = 0;
    for (int round = 0; round < 60; ++round) {
        std::vector<double> seconds{fraction(chance)};
        for (int note = 0; note <= round * round; ++note) {
            seconds.push_back(seconds.back() + 0.01 + fraction(chance));
        }
        const ScoringIdentity original = identity_of_taps(seconds, 0);
        const ScoringIdentity shifted = identity_of_taps(seconds, fraction(chance) - 0.5);
        CHECK(shifted.matches(original, everything));
        rounded_otherwise += shifted.notes == original.notes ? 0 : 1;
        seconds.at(chance() % seconds.size()) += 0.005;
        CHECK_FALSE(identity_of_taps(seconds, 0).matches(original, {}));
    }
    CHECK(rounded_otherwise > 50);
}

TEST_CASE("an identity holds what decides a score, and no more") {
    const ScoringIdentity plain = identity_of_simfile("#TICKCOUNTS:0=1;");
    CHECK(plain.matches(identity_of_simfile("#TICKCOUNTS:0=1;#OFFSET:-0.0091234;#TITLE:x;#COMBOS:0=1;"),
                        everything));
    CHECK(plain.matches(identity_of_simfile("#TICKCOUNTS:0=16;"), {}));
    CHECK_FALSE(plain.matches(identity_of_simfile("#TICKCOUNTS:0=16;"), {.checkpoints = true}));
    CHECK_FALSE(plain.matches(identity_of_simfile("#COMBOS:0=2;"), {}));
    CHECK_FALSE(plain.matches(identity_of_simfile("#STOPS:1=0.1;"), {}));
    CHECK_FALSE(plain.matches(identity_of_simfile("", "20000\n00000\n30000\n00010"), {}));
    CHECK(parse_identity(to_text(plain)) == plain);
    CHECK_FALSE(parse_identity("12 ab"));
}

} // namespace
} // namespace tutti::charts
