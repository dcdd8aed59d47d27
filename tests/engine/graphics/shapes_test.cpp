#include "tests/engine/graphics/easel.h"

#include <limits>
#include <vector>

namespace tutti::engine {

TEST_CASE_FIXTURE(Easel, "antialiased shapes cover their true area") {
    const auto covers = [&](float area, auto draw) {
        CHECK(lit_area(paint(draw)) == doctest::Approx(area).epsilon(0.01));
    };
    const Paint solid{.fill = white};
    covers(half_turn * 25, [&] { canvas.circle({50.3F, 50.6F}, 5, solid); });
    covers(half_turn * 80 * 30, [&] { canvas.shape(Shape::ellipse, {20, 20, 160, 60}, solid); });
    covers(120 * 120 - (4 - half_turn) * 400, [&] {
        canvas.box({40, 40, 120, 120}, 20, {.fill = white, .rotation = 0.4F});
    });
    covers(full_turn * 80 * 6, [&] { canvas.ring({100, 100}, 80, 6, solid); });
    covers(full_turn * 78 * 4, [&] { canvas.circle({100, 100}, 80, {.outline = {white, 4}}); });
    covers(2 * 80 * 10 + half_turn * 25, [&] { canvas.arc({100, 100}, 80, 10, 1, 2, solid); });
    covers(100 * 8 + half_turn * 16, [&] { canvas.line({20, 20}, {80, 100}, 8, solid); });
    covers(5000, [&] {
        canvas.quad({Corner{{90, 20}, white}, {{110, 20}, white}, {{140, 120}, white}, {{60, 120}, white}});
    });
}

TEST_CASE_FIXTURE(Easel, "every shape fills its rectangle, and is solid inside its outlines") {
    for (const Shape shape : {Shape::ellipse, Shape::triangle, Shape::diamond, Shape::star, Shape::spark,
                              Shape::heart, Shape::chevron, Shape::arrow}) {
        CAPTURE(static_cast<int>(shape));
        const Image image = paint([&] {
            canvas.shape(shape, {20, 50, 160, 100}, {.fill = white, .outline = {pure_red, 6}});
        });
        const Rect bounds = lit_bounds(image);
        CHECK(bounds.width == doctest::Approx(160).epsilon(0.03));
        CHECK(bounds.height == doctest::Approx(100).epsilon(0.1));
        CHECK(looks_like(image.at(100, 80), white));
    }
}

TEST_CASE_FIXTURE(Easel, "paint goes glow, outline, inner outline, gradient from the outside in") {
    const Image image = paint([&] {
        canvas.box({40, 40, 120, 120}, 10,
                   {.fill = black,
                    .fill_to = white,
                    .outline = {pure_red, 4},
                    .inner_outline = {pure_green, 4},
                    .glow = {pure_blue, 20}});
    });
    CHECK(image.at(15, 100) == black);
    CHECK(image.at(37, 100).b > image.at(30, 100).b + 0.2F);
    CHECK(looks_like(image.at(42, 100), pure_red));
    CHECK(looks_like(image.at(46, 100), pure_green));
    CHECK(looks_like(image.at(100, 70), mix(black, white, 0.25F)));
}

TEST_CASE_FIXTURE(Easel, "rotation is clockwise") {
    const Image image = paint([&] {
        canvas.shape(Shape::triangle, {50, 50, 100, 100}, {.fill = white, .rotation = quarter_turn});
    });
    CHECK(looks_like(image.at(56, 60), white));
    CHECK(image.at(144, 60) == black);
}

TEST_CASE_FIXTURE(Easel, "a pixelated shape is made of whole blocks") {
    const Image image = paint([&] {
        canvas.shape(Shape::arrow, {70, 70, 60, 60}, {.fill = white, .pixelate = 4});
    });
    int mismatches = 0;
    for (int y = 60; y < 140; ++y) {
        for (int x = 60; x < 140; ++x) {
            mismatches += image.at(x, y) == (image.at(x / 4 * 4, y / 4 * 4).r > 0.5F ? white : black) ? 0 : 1;
        }
    }
    CHECK(mismatches == 0);
    CHECK(lit_area(image) > 1000);
}

TEST_CASE_FIXTURE(Easel, "a translucent ribbon has no seams, and brighter edges") {
    std::vector<RibbonPoint> points;
    for (int index = 0; index <= 20; ++index) {
        const float y = 10 + 9.03F * static_cast<float>(index);
        const float x = 100 + 20 * std::sin(y / 30);
        points.push_back({{x - 50, y}, {x + 50, y}, pure_red.with_alpha(0.5F)});
    }
    const Image image = paint([&] { canvas.ribbon(points, {.edge = {white, 10}}); });
    for (int y = 12; y < 188; ++y) {
        REQUIRE(looks_like(image.at(100, y), pure_red.darker(0.5F)));
    }
    CHECK(image.at(71, 47).g > 0.5F);
}

TEST_CASE_FIXTURE(Easel, "a large ring shades little more than its band") {
    paint([&] { canvas.ring({100, 100}, 90, 4, {.fill = white}); });
    CHECK(canvas.statistics().pixels < 200 * 200 / 4);
}

TEST_CASE_FIXTURE(Easel, "numbers that are not finite draw nothing") {
    for (const float bad :
         {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        const Image image = paint([&] {
            canvas.circle({bad, 50}, 20, {.fill = white});
            canvas.box({0, 0, bad, 50}, bad, {.fill = white});
            canvas.arc({50, 50}, bad, 4, 0, 1, {.fill = white});
            canvas.arc({50, 50}, 90, 4, bad, bad, {.fill = white});
            canvas.line({0, 0}, {bad, bad}, 4, {.fill = white});
            canvas.quad({Corner{{bad, 0}, white}, {{9, 0}, white}, {{9, 9}, white}, {{0, 9}, white}});
            canvas.text("Tutti", {50, 50}, {.size = bad});
            const auto zoomed = canvas.transform({.zoom = bad});
            canvas.fill({0, 0, 50, 50}, white);
        });
        CHECK(lit_area(image) == 0);
    }
}

} // namespace tutti::engine
