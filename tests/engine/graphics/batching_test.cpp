#include "engine/graphics/gl/batches.h"
#include "engine/graphics/still_parts.h"
#include "tests/engine/graphics/easel.h"

#include <random>

namespace tutti::engine {
namespace {

/// Of any channel of any pixel, out of 255.
int widest_gap(const Image& one, const Image& other) {
    int gap = 0;
    for (std::size_t index = 0; index < one.pixels.size(); ++index) {
        gap = std::max(gap, std::abs(one.pixels[index] - other.pixels[index]));
    }
    return gap;
}

} // namespace

TEST_CASE("a quad is never drawn before one that it covers") {
    std::mt19937 chance(7);
    const auto below = [&](unsigned limit) { return static_cast<float>(chance() % limit); };
    gl::Batches batches;
    batches.clear({640, 360});
    std::vector<std::pair<Rect, std::uint16_t>> quads;
    for (int count = 0; count < 400; ++count) {
        const gl::Material material{.shader = static_cast<gl::Shader>(chance() % 3),
                                    .finish = static_cast<gl::Finish>(chance() % 2)};
        const Rect bounds{below(700) - 30, below(400) - 20, 1 + below(90), 1 + below(90)};
        quads.emplace_back(bounds, batches.add(material, bounds, chance() % 2 == 0));
    }
    const auto turn_of = [order = batches.in_order()](std::uint16_t number) {
        return std::ranges::find(order, number, &gl::Batches::Batch::number) - order.begin();
    };
    int out_of_turn = 0;
    for (std::size_t later = 0; later < quads.size(); ++later) {
        for (const auto& [bounds, batch] : std::span(quads).first(later)) {
            out_of_turn +=
                bounds.overlaps(quads[later].first) && turn_of(batch) > turn_of(quads[later].second) ? 1 : 0;
        }
    }
    CHECK(out_of_turn == 0);
    CHECK(batches.in_order().size() < quads.size() / 3);
}

TEST_CASE_FIXTURE(Easel, "an interface looks the same when its still parts are kept") {
    StillParts parts;
    const auto draw_panel = [&](int frame) {
        canvas.box({10, 10, 180, 80}, 12, {.fill = pure_blue.faded(0.7F), .outline = {white, 3}});
        canvas.text(frame < 150 ? "Still" : "Changed", {20, 50}, {.size = 24});
        // It passes over the box, and under the ring.
        canvas.circle({100, static_cast<float>(frame * 7 % 200)}, 14, {.fill = pure_red});
        canvas.ring({100, 150}, 20, 6, {.fill = pure_green});
    };
    bool has_kept = false;
    for (int frame = 0; frame < 260; ++frame) {
        const Image kept = paint([&] { parts.draw(canvas, [&] { draw_panel(frame); }); });
        const std::size_t quads = canvas.statistics().quads;
        if (frame % 10 == 0) {
            CAPTURE(frame);
            CHECK(widest_gap(kept, paint([&] { draw_panel(frame); })) <= 3);
            has_kept |= quads < canvas.statistics().quads;
        }
    }
    CHECK(has_kept == canvas.is_software());
}

} // namespace tutti::engine
