#include "charts/curve.h"

#include <doctest/doctest.h>

namespace tutti::charts {
using namespace std::chrono_literals;

TEST_CASE("a bent curve is continuous and may run backwards") {
    Curve curve(0, 1);
    curve.bend(2s, 0);
    CHECK(curve.never_falls());
    curve.bend(3s, -2);
    CHECK(curve.at(-1s) == -1);
    CHECK(curve.at(2500ms) == 2);
    CHECK(curve.at(4s) == 0);
    CHECK_FALSE(curve.never_falls());
}

TEST_CASE("a bend before time 0 keeps the earlier values") {
    Curve curve(0, 1);
    curve.bend(-2s, 3);
    CHECK(curve.at(-3s) == -3);
    CHECK(curve.at(0s) == 4);
}

TEST_CASE("a move starts from wherever an unfinished one had got to") {
    Curve curve(0, 0);
    curve.move_to(1s, 10, 2s);
    curve.move_to(2s, 0, 1s);
    curve.move_to(5s, 7);
    CHECK(curve.at(2s) == 5);
    CHECK(curve.at(2500ms) == 2.5);
    CHECK(curve.at(5s - 1us) == 0);
    CHECK(curve.at(5s) == 7);
}

} // namespace tutti::charts
