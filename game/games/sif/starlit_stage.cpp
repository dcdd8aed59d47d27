#include "game/games/sif/game.h"
#include "game/playfields/effects/arc_band.h"
#include "game/playfields/idol/scenery/props.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::sif {

namespace {

constexpr std::array festival_colours{theme::pink, theme::gold, theme::pink, theme::violet, theme::cyan};
constexpr float skyline = 400;
constexpr float stage_floor = 446;
constexpr std::array arch_radii{250.0F, 300.0F, 350.0F};

/// Calls `draw(place, along)` for each bulb of an arch; `along` runs from 0 at its feet to 1 at its top.
template <typename Draw>
void for_each_bulb(float radius, Draw&& draw) {
    const int gaps = 2 * static_cast<int>(radius / 18);
    for (int bulb = 0; bulb <= gaps; ++bulb) {
        const float share = static_cast<float>(bulb) / static_cast<float>(gaps);
        draw(Vec2(0, skyline) + engine::direction(-engine::half_turn * share) * radius,
             1 - std::abs(2 * share - 1));
    }
}

void draw_night_sky(Canvas& canvas, float half_width) {
    const Rect sky{-half_width, 0, 2 * half_width, skyline};
    canvas.fill(sky, theme::night, Colour::hex(0x2B1650));
    canvas.fill({sky.x, skyline, sky.width, stage_height - skyline}, Colour::hex(0x2B1650), theme::night);
    canvas.glow(Rect::around({0, skyline}, {sky.width * 1.3F, 420}), theme::pink.faded(0.2F));
    canvas.glow(Rect::around({0, 190}, {620, 520}), theme::violet.faded(0.16F));
    Scatter scatter(3);
    for (int star = 0; star < static_cast<int>(half_width / 2); ++star) {
        const float height = scatter.next();
        const Vec2 place = sky.at(scatter.next(), 1 - height);
        const float radius = scatter.between(0.5F, 1.2F);
        canvas.circle(place, radius, {.fill = theme::ink.faded(height * scatter.between(0.15F, 0.7F))});
    }
}

void draw_festival(Canvas& canvas, float half_width) {
    draw_night_sky(canvas, half_width);
    for (const float side : both_sides) {
        for (const float step : {0.0F, 1.0F, 2.0F, 3.0F}) {
            const Colour colour = mix(theme::pink, theme::violet, step / 3).faded(0.17F);
            const float tilt = engine::half_turn + side * (0.2F + 0.24F * step);
            draw_hazy_beam(canvas, {{side * (130 + 75 * step), skyline}, tilt, 560, 150, colour});
        }
    }
    for (const float radius : arch_radii) {
        draw_arc_band(canvas, {.centre = {0, skyline},
                               .radius = radius,
                               .thickness = 2,
                               .sweep = -engine::half_turn,
                               .colour = theme::violet.faded(0.22F)});
        for_each_bulb(radius, [&](Vec2 place, float /*along*/) {
            draw_lamp(canvas, place, 1.8F, mix(theme::gold, theme::pink, 0.3F).faded(0.35F));
        });
    }
    canvas.glow(Rect::around({0, skyline}, {900, 26}), theme::pink.faded(0.5F));
    draw_stands(canvas, {-half_width, skyline + 20, 2 * half_width, 280}, half_width * 0.16F,
                festival_colours);
    // A calm middle, where the notes are small.
    canvas.glow(Rect::around({0, 430}, {900, 480}), theme::night.faded(0.6F), 0);
    for (const float drop : {14.0F, 0.0F}) {
        canvas.shape(Shape::ellipse, Rect::around({0, stage_floor + 4 + drop}, {520, 78}),
                     {.fill = mix(theme::dusk, theme::pink, drop > 0 ? 0.1F : 0.3F),
                      .fill_to = mix(theme::dusk, theme::violet, drop > 0 ? 0.1F : 0.3F),
                      .outline = {theme::pink.faded(0.5F), 2}});
    }
    canvas.glow(Rect::around({0, 380}, {620, 300}), theme::pink.faded(0.22F));
    draw_bokeh(canvas, {-half_width, 60, 2 * half_width, 600}, 40, festival_colours);
    canvas.glow(Rect::around({0, 690}, {half_width * 3, 170}), theme::violet.faded(0.3F));
    draw_crowd(canvas, half_width, 668, 28, theme::night.darker(0.5F));
}

void draw_festival_lights(const StageFrame& stage) {
    Canvas& canvas = stage.canvas;
    const float half_width = stage.half_width;
    const double beat = stage.beat;
    const float pulse = beat_pulse(beat);
    for (const float side : both_sides) {
        const float tilt = engine::half_turn + side * (0.12F + 0.16F * sway(beat, 16));
        const Colour colour = theme::pink.lighter(0.2F).faded(0.28F + 0.16F * pulse);
        draw_beam(canvas, {{side * 540, skyline}, tilt, 440, 110, colour});
    }
    for (const float radius : arch_radii) {
        for_each_bulb(radius, [&](Vec2 place, float along) {
            const float lit = beat_pulse((beat - along * 1.5 - radius / 200) / 2);
            if (lit > 0.1F) {
                canvas.glow(place, 10, theme::gold.faded(0.7F * lit));
            }
        });
    }
    Scatter scatter(9);
    for (int star = 0; star < 16; ++star) {
        const float x = scatter.between(-half_width, half_width);
        const Vec2 place(x, scatter.between(20, 260));
        const float size = 16 * std::max(sway(beat + scatter.between(0, 4), 4), 0.0F);
        canvas.shape(Shape::spark, Rect::around(place, Vec2(size)), {.fill = theme::ink.faded(0.6F)});
    }
    draw_trio(stage, stage_floor);
    draw_glow_sticks(canvas, half_width, 340, 664, beat, festival_colours);
}

} // namespace

constinit const Scenery starlit_stage{draw_festival, draw_festival_lights, trio};

} // namespace tutti::games::sif
