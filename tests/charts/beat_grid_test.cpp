#include "charts/beat_grid.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

using namespace std::chrono_literals;

std::vector<double> lines_of(const TempoMap& tempo, SongTime to, GridStep step) {
    std::vector<double> seconds;
    for_each_line(tempo, 0s, to, step, 1ms, [&](SongTime line) { seconds.push_back(to_seconds(line)); });
    return seconds;
}

} // namespace

TEST_CASE("stepping by beats passes a stop and a warp, both ways") {
    // A stop of a second on beat 2, and a warp from beat 3 to 6.
    const TempoMap tempo({{0, 0, 60}, {2, 2, 60, 0, true}, {3, 2, 60}, {4, 6, 60}}, {});
    CHECK(lines_of(tempo, 6s, {1}) == std::vector<double>{0, 1, 2, 4, 5, 6});
    CHECK(line_before(tempo, 5s, {1}) == 4s);
    CHECK(line_before(tempo, 4s, {1}) == 2s);
    CHECK(line_before(tempo, 2s, {1}) == 1s);
}

TEST_CASE("beats count from each bar line") {
    const TempoMap tempo({{0, 0, 60}}, {{0, 3, 8}, {3, 4, 4}});
    CHECK(lines_of(tempo, 7s, GridStep::bar()) == std::vector<double>{0, 1.5, 3, 7});
    CHECK(lines_of(tempo, 4s, {1}) == std::vector<double>{0, 1, 1.5, 2.5, 3, 4});
    CHECK(nearest_line(tempo, 1600ms, {0.25}) == 1500ms);
    CHECK(bar_of(tempo, 3s).number == 2);
}

TEST_CASE("an absurd tempo gives no more lines than there is room for") {
    CHECK(lines_of(TempoMap(1e9), 1s, {1}).size() <= 1001);
    CHECK(lines_of(TempoMap(1e-9), 1s, {1}).size() <= 1);
}

} // namespace tutti::charts
