#include "engine/graphics/sparrow_atlas.h"
#include "tests/engine/graphics/easel.h"

namespace tutti::engine {
namespace {

/// Red and green above blue and half-clear white.
Texture four_colours() {
    return Texture({{2, 2}, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 128}},
                   Filter::nearest);
}

} // namespace

TEST_CASE_FIXTURE(Easel, "painting over and adding light share a draw call") {
    const Image image = paint([&] {
        canvas.fill(canvas.bounds(), pure_red);
        canvas.fill({0, 0, 100, 200}, pure_green, 1);
        canvas.fill({100, 0, 100, 200}, pure_green);
    });
    CHECK(image.at(50, 50) == Colour::hex(0xFFFF00));
    CHECK(image.at(150, 50) == pure_green);
    CHECK(canvas.statistics().draw_calls == 1);
}

TEST_CASE_FIXTURE(Easel, "a viewport stands in for the frame, inside a layer too") {
    Layer layer;
    const Image image = paint([&] {
        canvas.fill(canvas.bounds(), pure_red);
        const auto confined = canvas.viewport({120, 80});
        canvas.layer(layer, {0, 0, 200, 200}, {},
                     [&] { canvas.fill(canvas.bounds().inset(20), pure_green); });
        canvas.fill({0, 70, 200, 130}, pure_blue);
    });
    CHECK(image.at(95, 55) == pure_green);
    CHECK(image.at(105, 55) == pure_red);
    CHECK(image.at(60, 75) == pure_blue);
    CHECK(image.at(60, 85) == pure_red);
    CHECK(canvas.size() == Vec2(200, 200));
}

TEST_CASE_FIXTURE(Easel, "light dims a layer once, and draws it again when it changes") {
    Layer layer;
    for (const float level : {0.2F, 0.6F}) {
        const Image image = paint([&] {
            const auto lit = canvas.light(level);
            canvas.layer(layer, {0, 0, 100, 100}, {}, [&] { canvas.fill({0, 0, 100, 100}, white); });
            canvas.fill({100, 0, 100, 100}, white);
        });
        CHECK(image.at(50, 50).g == doctest::Approx(level).epsilon(0.01));
        CHECK(image.at(150, 50) == image.at(50, 50));
    }
}

TEST_CASE_FIXTURE(Easel, "a layer keeps clear of the key colour of the frame that shows it") {
    constexpr Colour green = Colour::hex(0x10F010);
    Layer layer;
    const auto green_under = [&](Colour key) {
        const Image image = paint([&] {
            canvas.keep_clear_of(key);
            canvas.layer(layer, {0, 0, 100, 100}, {}, [&] { canvas.fill({0, 0, 100, 100}, green); });
        });
        return image.at(50, 50);
    };
    CHECK(green_under(pure_blue) == green);
    CHECK_FALSE(looks_like(green_under(pure_green), green));
}

TEST_CASE_FIXTURE(Easel, "filled quads that share an edge leave no seam") {
    const Colour half = white.faded(0.5F);
    const Corner top{{70.3F, 0}, half};
    const Corner bottom{{131.7F, 200}, half};
    const Image image = paint([&] {
        canvas.fill_quad({{{{0, 0}, half}, top, bottom, {{0, 200}, half}}});
        canvas.fill_quad({{top, {{200, 0}, half}, {{200, 200}, half}, bottom}});
    });
    CHECK(image.at(0, 100).r > 0.4F);
    for (int x = 1; x < 200; ++x) {
        CHECK(image.at(x, 100) == image.at(0, 100));
    }
}

TEST_CASE_FIXTURE(Easel, "batches merge only where the order cannot show") {
    const Image image = paint([&] {
        for (const float y : {20.0F, 60.0F, 100.0F, 140.0F}) {
            canvas.fill({0, y - 15, 200, 30}, pure_red);
            canvas.circle({100, y}, 10, {.fill = pure_green});
        }
        canvas.fill({95, 15, 10, 10}, pure_blue);
    });
    CHECK(canvas.statistics().draw_calls == 3);
    CHECK(image.at(100, 140) == pure_green);
    CHECK(image.at(100, 20) == pure_blue);
}

TEST_CASE_FIXTURE(Easel, "more quads than one buffer holds are all drawn") {
    const Image image = paint([&] {
        for (int index = 0; index < 10000; ++index) {
            canvas.fill(Rect::around(PixelSize{index % 100, index / 100}.vec() + 0.5F, {1, 1}), white);
        }
    });
    CHECK(lit_area(image) == 10000);
}

TEST_CASE_FIXTURE(Easel, "scopes nest and end") {
    const Image image = paint([&] {
        {
            const auto moved = canvas.transform({.translate = {100, 0}});
            const auto zoomed = canvas.transform({.zoom = 2, .pivot = {20, 20}});
            const auto faded = canvas.opacity(0.6F);
            const auto clipped = canvas.clip({10, 10, 20, 10});
            canvas.fill({0, 0, 50, 50}, white);
        }
        canvas.fill({0, 100, 10, 10}, pure_blue);
    });
    CHECK(lit_bounds(image) == Rect{100, 0, 40, 20});
    CHECK(looks_like(image.at(110, 10), Colour::hex(0x999999)));
    CHECK(image.at(5, 105) == pure_blue);
}

TEST_CASE_FIXTURE(Easel, "a clipped sprite costs only the strip that shows, and looks the same there") {
    const auto arrow = [&] {
        canvas.shape(Shape::arrow, {50, 50, 100, 100},
                     {.fill = white, .fill_to = pure_red, .rotation = 0.5F});
    };
    const Image whole = paint(arrow);
    const Image strip = paint([&] {
        const auto clipped = canvas.clip({0, 90, 200, 5});
        arrow();
    });
    CHECK(canvas.statistics().pixels < 5 * 150);
    CHECK(lit_bounds(strip).height == 5);
    for (int x = 0; x < 200; ++x) {
        REQUIRE(looks_like(strip.at(x, 92), whole.at(x, 92)));
    }
}

TEST_CASE_FIXTURE(Easel, "a layer is drawn again only when its key or area changes") {
    for (const bool opaque : {true, false}) {
        Layer layer;
        int drawn = 0;
        const auto show = [&](const Rect& area, std::uint64_t key) {
            return paint([&] {
                canvas.fill(canvas.bounds(), pure_blue);
                canvas.layer(layer, area, {.key = key, .opaque = opaque}, [&] {
                    ++drawn;
                    canvas.fill({30, 40, 20, 10}, white);
                });
            });
        };
        show({20, 30, 100, 100}, 1);
        const Image image = show({20, 30, 100, 100}, 1);
        CHECK(drawn == 1);
        CHECK(lit_bounds(image) == Rect{30, 40, 20, 10});
        CHECK(image.at(100, 100) == (opaque ? black : pure_blue));
        CHECK(image.at(150, 150) == pure_blue);
        show({20, 30, 100, 100}, 2);
        show({20, 30, 120, 100}, 2);
        CHECK(drawn == 3);
    }
}

TEST_CASE_FIXTURE(Easel, "images flip, crop, blend and take a palette") {
    Texture texture = four_colours();
    const auto draw = [&](const ImageStyle& style) {
        return paint([&] { canvas.image(texture, canvas.bounds(), style); });
    };
    CHECK(draw({}).at(150, 50) == pure_green);
    CHECK(looks_like(draw({}).at(150, 150), Colour::hex(0x808080)));
    CHECK(draw({.flip_y = true}).at(50, 50) == pure_blue);
    CHECK(draw({.source = {1, 0, 1, 1}}).at(50, 150) == pure_green);
    const Image recoloured =
        draw({.palette = Palette{.red = Colour::hex(0xC24B99), .blue = Colour::hex(0x3C1F56)}});
    CHECK(looks_like(recoloured.at(50, 50), Colour::hex(0xC24B99)));
    CHECK(looks_like(recoloured.at(150, 50), white));
    CHECK(looks_like(recoloured.at(50, 150), Colour::hex(0x3C1F56)));

    texture.update({1, 1}, std::array<std::uint8_t, 4>{255, 255, 255, 255});
    CHECK(lit_bounds(paint([&] {
              canvas.image_contain(texture, {0, 0, 200, 100});
          })) == Rect{50, 0, 100, 100});
    CHECK(lit_bounds(paint([&] { canvas.image_cover(texture, {0, 0, 200, 100}); })) == Rect{0, 0, 200, 100});
}

TEST_CASE_FIXTURE(Easel, "a texture that holds a halved picture is cut in the whole one's pixels") {
    const Image half = halved({{3, 1}, {255, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 255}});
    CHECK(half.pixels == std::vector<std::uint8_t>{128, 0, 0, 128, 0, 255, 0, 255});
    const Texture texture(half, {4, 2}, Filter::nearest);
    CHECK(paint([&] {
              canvas.image(texture, canvas.bounds(), {.source = {2, 0, 2, 2}});
          }).at(50, 50) == pure_green);
}

TEST_CASE_FIXTURE(Easel, "a rotated, trimmed atlas frame is turned back and put in its place") {
    const Texture texture = four_colours();
    const AtlasFrame frame{.source = {0, 0, 2, 1}, .size = {4, 4}, .offset = {1, 2}, .rotated = true};
    const Image image = paint([&] { canvas.sprite(texture, frame, canvas.bounds()); });
    CHECK(image.at(75, 125) == pure_green);
    CHECK(lit_bounds(image) == Rect{50, 150, 50, 50});
}

TEST_CASE_FIXTURE(Easel, "a vignette darkens the corners and skips the centre") {
    const Image image = paint([&] {
        canvas.fill(canvas.bounds(), white);
        canvas.vignette(black);
    });
    CHECK(image.at(100, 100) == white);
    CHECK(looks_like(image.at(199, 0), black));
    CHECK(canvas.statistics().pixels < 1.7 * 200 * 200);
}

TEST_CASE_FIXTURE(Easel, "noise is a function of time") {
    const auto at = [&](double seconds) { return paint([&] { canvas.noise(white, seconds); }); };
    CHECK((at(1).pixels == at(1).pixels));
    CHECK((at(1).pixels != at(1.1).pixels));
    CHECK(lit_area(at(-3)) == doctest::Approx(200 * 200 / 2.0).epsilon(0.03));
}

TEST_CASE_FIXTURE(Easel, "the lean shaders that follow a warm-up draw what the full ones do") {
    Layer layer;
    const auto draw_all = [&] {
        const std::array<Paint, 3> paints{
            {{.fill = pure_red, .fill_to = pure_blue.faded(0.5F)},
             {.fill = pure_green, .outline = {white.faded(0.6F), 5}, .rotation = 0.4F},
             {.fill = pure_blue, .outline = {white, 3}, .glow = {pure_red, 9}}}};
        std::vector<std::uint8_t> pixels;
        for (const Paint& style : paints) {
            const Image image = paint([&] {
                canvas.box({10, 10, 170, 120}, 14, style);
                canvas.shape(Shape::ellipse, {20, 110, 120, 70}, style);
                canvas.shape(Shape::triangle, {100, 20, 90, 90}, style);
                canvas.arc({100, 100}, 70, 24, 1, 1.2F, style);
                canvas.quad({{{{5, 5}, white}, {{90, 20}, pure_red}, {{70, 80}}, {{8, 60}, white}}});
                canvas.text("Tutti", {20, 170}, {.size = 60});
                const auto zoomed = canvas.transform({.zoom = 1.3F});
                canvas.layer(layer, {0, 0, 150, 150}, {}, [&] {
                    canvas.glow({75, 75}, 70, pure_green, 0.5F);
                });
            });
            pixels.insert(pixels.end(), image.pixels.begin(), image.pixels.end());
        }
        return pixels;
    };
    const std::vector<std::uint8_t> full = draw_all();
    canvas.warm_up();
    for (int frame = 0; frame < 20; ++frame) {
        paint([] {});
    }
    CHECK(
        std::ranges::equal(draw_all(), full, [](int one, int other) { return std::abs(one - other) <= 3; }));
}

TEST_CASE_FIXTURE(Easel, "a layer costs only the part that was drawn on") {
    Layer layer;
    const auto show = [&] {
        canvas.layer(layer, canvas.bounds(), {}, [&] { canvas.fill({50, 60, 20, 30}, white); });
    };
    paint(show);
    CHECK(lit_bounds(paint(show)) == Rect{50, 60, 20, 30});
    CHECK(canvas.statistics().pixels < 25 * 35);
}

TEST_CASE_FIXTURE(Easel, "warming up compiles every shader and changes no pixel") {
    const Image before = paint([&] { canvas.fill(canvas.bounds(), pure_blue); });
    canvas.warm_up();
    CHECK((target.read().pixels == before.pixels));
}

} // namespace tutti::engine
