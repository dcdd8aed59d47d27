#include "game/games/mania/backdrop.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"

#include <array>

namespace tutti::games::mania {
namespace {

void draw_range(Canvas& canvas, Vec2 screen, Scatter& dice, float tallest, Colour lit, Colour shade) {
    const float spacing = screen.y * tallest * 0.55F;
    const int each_way = static_cast<int>(std::min(screen.x / 2 / spacing, 30.0F)) + 1;
    for (int peak = 0; peak <= 2 * each_way; ++peak) {
        const int outward = (peak + 1) / 2 * (peak % 2 == 0 ? 1 : -1);
        const float x = screen.x / 2 + (static_cast<float>(outward) + dice.between(-0.3F, 0.3F)) * spacing;
        const float height = screen.y * tallest * dice.between(0.55F, 1);
        const Corner top{{x, screen.y - height}, lit};
        const Corner ridge{{x + height * dice.between(-0.2F, 0.2F), screen.y}, shade};
        const Corner left{{x - height * 0.75F, screen.y}, shade};
        const Corner right{{x + height * 0.75F, screen.y}, shade.darker(0.3F)};
        const Corner dim_top{top.position, mix(lit, shade, 0.55F)};
        canvas.quad({top, top, ridge, left});
        canvas.quad({dim_top, dim_top, right, ridge});
    }
}

void draw_peaks(Canvas& canvas, Vec2 screen) {
    constexpr int stars = 90;
    canvas.fill(Rect::between({}, screen), theme::night, mix(theme::dusk, theme::violet, 0.4F));
    canvas.glow(Rect::around(screen * Vec2(0.85F, 0.75F), screen * Vec2(1.1F, 1.2F)),
                theme::coral.faded(0.4F));
    canvas.glow(Rect::around(screen * Vec2(0.1F, 0.8F), screen * Vec2(0.9F, 1.1F)), theme::pink.faded(0.25F));
    Scatter dice(6);
    for (int star = 0; star < stars; ++star) {
        const Vec2 place{dice.next(), 0.6F * dice.next()};
        canvas.circle(place * screen, screen.y * dice.between(0.0008F, 0.002F),
                      {.fill = theme::ink.faded(0.7F - place.y)});
    }
    draw_range(canvas, screen, dice, 0.55F, mix(theme::panel, theme::pink, 0.42F),
               mix(theme::dusk, theme::violet, 0.25F));
    draw_range(canvas, screen, dice, 0.36F, mix(theme::panel, theme::violet, 0.4F), theme::dusk);
    draw_range(canvas, screen, dice, 0.2F, mix(theme::dusk, theme::cyan, 0.14F), theme::night);
}

} // namespace

void draw_backdrop(Canvas& canvas, const Frame& frame, engine::Layer& still) {
    constexpr int shards = 14;
    constexpr std::array colours{theme::pink, theme::cyan, theme::gold};
    const auto lit = canvas.light(own_stage_light(frame.look));
    canvas.layer(still, canvas.bounds(), {.opaque = true}, [&] { draw_peaks(canvas, frame.size); });
    Scatter dice(4);
    for (int shard = 0; shard < shards; ++shard) {
        const float across = (static_cast<float>(shard) + dice.next()) / shards;
        const double beats_to_rise = dice.between(40, 90);
        const float risen = phase_of(frame.beat / beats_to_rise + dice.next());
        const float size = frame.size.y * dice.between(0.025F, 0.06F);
        const Colour colour = dice.among(colours).faded(4 * risen * (1 - risen));
        canvas.shape(Shape::triangle,
                     Rect::around(frame.size * Vec2(across, 0.9F * (1 - risen)), Vec2(1, 0.87F) * size),
                     {.fill = colour.faded(0.08F + 0.2F * beat_pulse(frame.beat)),
                      .outline = {colour.faded(0.5F), frame.size.y / 480}});
    }
}

} // namespace tutti::games::mania
