#include "game/games/ensemble/game.h"
#include "game/playfields/effects/arc_band.h"
#include "game/playfields/idol/scenery/props.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::ensemble {

namespace {

constexpr Colour royal_blue = Colour::hex(0x3F6BFF);
constexpr std::array arena_colours{theme::cyan, royal_blue, theme::violet, theme::cyan, theme::ink};
constexpr float arena_floor = 372;
constexpr int towers_a_side = 6;

/// One of the screens behind the stage, which step down from the middle.
Rect tower(float side, int number) {
    const auto step = static_cast<float>(number);
    const float height = 230 - 26 * step;
    return {side * (112 + 46 * step) - 13, arena_floor - 22 - height, 26, height};
}

/// A circle on the floor around the stage.
ArcBand floor_ring(float radius, float thickness, Colour colour) {
    return {.centre = {0, arena_floor},
            .radius = radius,
            .thickness = thickness,
            .sweep = engine::half_turn,
            .colour = colour,
            .taper = 0.15F,
            .squash = 0.26F};
}

void draw_arena_set(Canvas& canvas) {
    for (const float side : both_sides) {
        for (int number = 0; number < towers_a_side; ++number) {
            const Rect screen = tower(side, number);
            const Colour colour = mix(theme::cyan, theme::violet, static_cast<float>(number) / 4);
            canvas.box(screen, 3,
                       {.fill = colour.faded(0.03F),
                        .fill_to = colour.faded(0.32F),
                        .outline = {colour.faded(0.16F), 1},
                        .additive = 1});
            canvas.glow(Rect::around({screen.centre().x, arena_floor + 36}, {44, 170}), colour.faded(0.16F));
        }
    }
    const Vec2 crest(0, 236);
    canvas.glow(crest, 190, royal_blue.faded(0.3F));
    for (const float size : {176.0F, 124.0F, 72.0F}) {
        canvas.shape(
            Shape::star, Rect::around(crest, Vec2(size)),
            {.fill = royal_blue.faded(0.05F), .outline = {theme::cyan.faded(0.14F), 2}, .additive = 1});
    }
    for (const float step : {0.0F, 1.0F, 2.0F}) {
        const Rect riser = Rect::around({0, arena_floor - 16 + 9 * step}, {740 + 50 * step, 8});
        canvas.box(
            riser, 3,
            {.fill = mix(theme::dusk, royal_blue, 0.3F), .fill_to = mix(theme::dusk, royal_blue, 0.1F)});
        canvas.glow(Rect::around(riser.at(0.5F, 0), {riser.width * 1.2F, 5}), theme::cyan.faded(0.35F));
    }
    canvas.glow(Rect::around({0, arena_floor + 16}, {820, 90}), theme::cyan.faded(0.3F));
}

void draw_arena(Canvas& canvas, float half_width) {
    const float width = 2 * half_width;
    canvas.fill({-half_width, 0, width, arena_floor}, theme::night, Colour::hex(0x101E52));
    canvas.fill({-half_width, arena_floor, width, stage_height - arena_floor}, Colour::hex(0x101E52),
                theme::night);
    draw_stands(canvas, {-half_width, 285, width, 150}, half_width * 0.2F, arena_colours);
    // Haze hides the stands behind the stage, where the notes are small.
    for (const float extent : {1500.0F, 1300.0F, 1100.0F}) {
        canvas.glow(Rect::around({0, 350}, {extent, 620}), Colour::hex(0x0B1238), 0);
    }
    canvas.glow(Rect::around({0, arena_floor}, {1300, 480}), royal_blue.faded(0.24F));
    draw_arena_set(canvas);
    for (const float radius : {470.0F, 600.0F, 760.0F, 950.0F}) {
        draw_arc_band(canvas, floor_ring(radius, radius / 110, royal_blue.faded(0.26F)), {.additive = 1});
    }
    // A round rig overhead, whose lamps all face the stage.
    for (int lamp = 1; lamp < 14; ++lamp) {
        const Vec2 outward = engine::direction(engine::half_turn * static_cast<float>(lamp) / 14);
        const Vec2 place = Vec2(0, -26) + outward * Vec2(470, 74);
        const Colour colour = lamp % 2 == 0 ? theme::cyan : royal_blue;
        draw_hazy_beam(canvas, {place, outward.x * 0.4F, 440, 120, colour.faded(0.13F)});
        draw_lamp(canvas, place, 3, colour.faded(0.8F));
    }
    draw_bokeh(canvas, {-half_width, 80, width, 560}, 36, arena_colours);
    canvas.glow(Rect::around({0, 700}, {half_width * 3, 200}), royal_blue.faded(0.34F));
    draw_crowd(canvas, half_width, 668, 28, theme::night.darker(0.5F));
}

void draw_arena_lights(const StageFrame& stage) {
    Canvas& canvas = stage.canvas;
    const double beat = stage.beat;
    const float pulse = beat_pulse(beat);
    for (const float side : both_sides) {
        const Vec2 projector(side * 400, arena_floor - 8);
        const float spread = 0.15F + 0.06F * sway(beat, 8);
        for (const float ray : {-1.5F, -0.5F, 0.5F, 1.5F}) {
            const float tilt = engine::half_turn + side * (0.4F + 0.25F * sway(beat, 16) + spread * ray);
            draw_beam(canvas, {projector, tilt, 460, 12, theme::cyan.faded(0.35F + 0.25F * pulse)});
        }
        draw_lamp(canvas, projector, 3 + 2 * pulse, theme::cyan);
    }
    draw_unit(stage, arena_floor);
    draw_glow_sticks(canvas, stage.half_width, 380, 664, beat, arena_colours);
}

} // namespace

constinit const Scenery arena{draw_arena, draw_arena_lights, unit_members};

} // namespace tutti::games::ensemble
