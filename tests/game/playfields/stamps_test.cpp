#include "game/playfields/figures/stamps.h"
#include "tests/support/studio.h"

namespace tutti::tests::studio {
namespace {

TEST_CASE_FIXTURE(Studio, "a stamp is drawn once for its traits, and shown wherever it is wanted") {
    Stamps stamps;
    int drawn = 0;
    const auto stamp_at = [&](Vec2 place, float red) {
        const auto placed = canvas.transform({.translate = place});
        stamps.show(canvas, {-12, -12, 24, 24}, {red}, [&] {
            ++drawn;
            canvas.fill({-10, -10, 20, 20}, Colour{red, 1, 0, 1});
        });
    };
    canvas.begin_frame(target, bare);
    stamp_at({50, 50}, 0);
    stamp_at({100, 50}, 1);
    stamp_at({150, 80}, 0);
    canvas.end_frame();
    const Image image = target.read();
    CHECK(drawn == (canvas.is_software() ? 2 : 3));
    CHECK(pixels_in(image, Colour::hex(0xFFFF00), {90, 40, 20, 20}) == 400);
    CHECK(pixels_in(image, Colour::hex(0x00FF00), {140, 70, 20, 20}) == 400);
    CHECK(pixels_in(image, bare) == frame_pixels - 1200);
}

} // namespace
} // namespace tutti::tests::studio
