#include "charts/tempo_map.h"

#include <doctest/doctest.h>

#include <random>

namespace tutti::charts {
using namespace std::chrono_literals;

TEST_CASE("the beat stands still in a stop and jumps over a warp") {
    const TempoMap tempo({{.seconds = 0, .beat = 0},
                          {.seconds = 1, .beat = 2, .paused = true},
                          {.seconds = 2, .beat = 2},
                          {.seconds = 3, .beat = 8}},
                         {});
    CHECK(tempo.beat_at(-1s) == -2);
    CHECK(tempo.beat_at(1500ms) == 2);
    CHECK(tempo.beat_at(3s) == 8);
    CHECK(tempo.time_at(2) == 1s);
    CHECK(tempo.time_at(3) == 2500ms);
    CHECK(tempo.time_at(6) == 3s);
}

TEST_CASE("a change of meter starts a new bar") {
    const TempoMap tempo({}, {{.beat = 0}, {.beat = 6, .numerator = 6, .denominator = 8}});
    CHECK(tempo.bar_at(-1).number == -1);
    CHECK(tempo.bar_at(5).end_beat == 6);
    CHECK(tempo.bar_at(6).number == 2);
    CHECK(tempo.bar_at(9.5).first_beat == 9);
}

TEST_CASE("the main tempo is the one that lasts longest") {
    const TempoMap tempo({{.bpm = 60}, {.seconds = 10, .beat = 10, .bpm = 180}}, {});
    CHECK(tempo.main_bpm(0s, 15s) == 60);
    CHECK(tempo.main_bpm(0s, 25s) == 180);
}

TEST_CASE("beat to time and back, over random tempos, ramps and stops") {
    std::mt19937 random(1);
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int round = 0; round < 50; ++round) {
        std::vector<TempoSegment> segments{{.seconds = between(-2, 2), .bpm = between(30, 600)}};
        for (int index = 0; index < 20; ++index) {
            TempoSegment& last = segments.back();
            const double length = between(0.1, 5);
            const double end_bpm = index % 3 == 0 ? between(30, 600) : last.bpm;
            last.bpm_per_second = (end_bpm - last.bpm) / length;
            last.paused = index % 5 == 4;
            const double beats = last.paused ? 0 : length * (last.bpm + end_bpm) / 120;
            segments.push_back({last.seconds + length, last.beat + beats, between(30, 600)});
        }
        const TempoMap tempo(segments, {});
        for (int probe = 0; probe < 50; ++probe) {
            const double beat = between(-10, segments.back().beat + 10);
            REQUIRE(std::abs(tempo.beat_at(tempo.time_at(beat)) - beat) < 1e-4);
        }
    }
}

} // namespace tutti::charts
