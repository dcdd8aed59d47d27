#include "game/playfields/idol/scenery/props.h"

namespace tutti::playfields {

void draw_beam(Canvas& canvas, const Beam& beam) {
    const Vec2 along = engine::direction(engine::quarter_turn + beam.tilt) * beam.length;
    const Vec2 across = engine::direction(beam.tilt) * beam.width / 2.0F;
    const Corner lamp{beam.lamp, beam.colour};
    const Corner core{beam.lamp + along * 0.5F, beam.colour.faded(0.5F)};
    const Corner tip{beam.lamp + along, beam.colour.faded(0)};
    for (const float side : both_sides) {
        const Corner edge{beam.lamp + along * 0.85F + across * side, beam.colour.faded(0)};
        canvas.quad({core, lamp, edge, edge}, 1);
        canvas.quad({core, tip, edge, edge}, 1);
    }
}

void draw_hazy_beam(Canvas& canvas, const Beam& beam) {
    constexpr int layers = 8;
    for (int layer = 1; layer <= layers; ++layer) {
        const float width = 1.5F * beam.width * static_cast<float>(layer) / layers;
        draw_beam(canvas, {beam.lamp, beam.tilt, beam.length, width, beam.colour.faded(1.4F / layers)});
    }
}

void draw_lamp(Canvas& canvas, Vec2 place, float radius, Colour colour) {
    canvas.glow(place, radius * 6, colour.faded(0.7F));
    canvas.circle(place, radius, {.fill = colour.lighter(0.75F), .additive = 1});
}

void draw_truss(Canvas& canvas, Vec2 from, Vec2 to, float depth, Colour colour) {
    const float length = engine::length_of(to - from);
    const Vec2 across = engine::rotated((to - from) / length, engine::quarter_turn) * depth / 2.0F;
    const int braces = std::max(static_cast<int>(length / depth), 1);
    const Vec2 step = (to - from) / static_cast<float>(braces);
    for (int brace = 0; brace < braces; ++brace) {
        const Vec2 start = from + step * static_cast<float>(brace);
        const Vec2 lean = brace % 2 == 0 ? across : -across;
        canvas.line(start + lean, start + step - lean, depth * 0.08F, {.fill = colour});
    }
    for (const float side : both_sides) {
        canvas.line(from + across * side, to + across * side, depth * 0.15F, {.fill = colour});
    }
}

void draw_bokeh(Canvas& canvas, const Rect& area, int count, Colours colours) {
    Scatter scatter(11);
    for (int light = 0; light < count; ++light) {
        const float across = scatter.next();
        const Vec2 place = area.at(across, scatter.next());
        const float radius = scatter.between(4, 20);
        const Colour colour = scatter.among(colours).faded(0.5F / radius + 0.02F);
        canvas.circle(place, radius, {.fill = colour, .glow = {colour, radius / 3}, .additive = 1});
    }
}

void draw_stands(Canvas& canvas, const Rect& area, float rise, Colours colours) {
    constexpr int rows = 20;
    Scatter scatter(5);
    for (int row = 0; row < rows; ++row) {
        const float nearness = static_cast<float>(row) / (rows - 1);
        const float size = 0.8F + 1.5F * nearness * nearness;
        const int seats = static_cast<int>(area.width / (size * 9));
        for (int seat = 0; seat < seats; ++seat) {
            const float across = scatter.next();
            const float outward = 2 * across - 1;
            const float down = nearness * (0.45F + 0.55F * nearness) + scatter.between(-0.015F, 0.015F);
            const Vec2 place = area.at(across, down) - Vec2(0, rise * outward * outward);
            const Vec2 stick = Vec2(scatter.between(-1.2F, 1.2F), -3) * size;
            const Colour colour = scatter.among(colours);
            const float brightness = scatter.between(0.12F, 0.6F);
            canvas.line(place, place + stick, size,
                        {.fill = colour.faded(brightness),
                         .glow = {colour.faded(brightness * 0.3F), size * 3},
                         .additive = 1});
        }
    }
}

void draw_crowd(Canvas& canvas, float half_width, float top, float size, Colour colour) {
    Scatter scatter(static_cast<std::uint64_t>(top));
    const float pitch = size * 1.7F;
    const int people = static_cast<int>(2 * half_width / pitch) + 2;
    for (int person = 0; person < people; ++person) {
        const float x = -half_width + pitch * (static_cast<float>(person) + scatter.between(-0.25F, 0.25F));
        const Vec2 head(x, top + size * scatter.between(0.2F, 1));
        canvas.shape(Shape::ellipse, Rect::around(head, {size, size * 1.18F}), {.fill = colour});
        canvas.box({x - size * 1.1F, head.y + size * 0.55F, size * 2.2F, stage_height}, size * 0.75F,
                   {.fill = colour});
    }
}

void draw_glow_sticks(Canvas& canvas, float half_width, float clearing, float top, double beat,
                      Colours colours) {
    constexpr float pitch = 34;
    const Colour sleeve = theme::night.darker(0.5F);
    const int arms = static_cast<int>((half_width - clearing) / pitch) + 1;
    for (const float side : both_sides) {
        Scatter scatter(side < 0 ? 1 : 2);
        for (int arm = 0; arm < arms; ++arm) {
            const float x = side * (clearing + pitch * (static_cast<float>(arm) + scatter.between(0, 0.7F)));
            const Vec2 shoulder(x, top + scatter.between(24, 62));
            const double own_beat = beat + scatter.between(-0.12F, 0.12F);
            const float lean = 0.3F * sway(own_beat + 0.5, 2) + scatter.between(-0.15F, 0.15F);
            const Vec2 hand = shoulder + engine::direction(lean - engine::quarter_turn) * 44.0F;
            const Vec2 tip = hand + engine::direction(1.7F * lean - engine::quarter_turn) * 30.0F;
            const Colour colour = scatter.among(colours);
            canvas.line(hand, tip, 4.5F,
                        {.fill = colour.lighter(0.35F).faded(0.85F),
                         .glow = {colour.faded(0.5F), 9},
                         .additive = 0.6F});
            canvas.line(shoulder, hand, 8, {.fill = sleeve});
        }
    }
}

} // namespace tutti::playfields
