#include "game/games/dance/note_art.h"

#include "engine/graphics/canvas.h"
#include "game/ui/theme.h"

namespace tutti::games::dance {
namespace {

Rect square(const Spot& spot, float share) {
    return Rect::around(spot.centre, Vec2(spot.size * share));
}

/// An arrow that points at a corner has more room in its lane, and leans into that corner.
Spot fitted_arrow(const Face& face, const Spot& spot) {
    const float slant = std::abs(std::sin(2 * face.rotation));
    const Vec2 forward = engine::direction(face.rotation - engine::quarter_turn);
    return {spot.centre + forward * (0.04F * slant * spot.size), spot.size * (0.98F + 0.1F * slant)};
}

void draw_inlay(Canvas& canvas, const Face& face, const Step& step) {
    const Colour light = step.colour.lighter(0.55F + 0.4F * step.shine);
    const Spot& spot = step.spot;
    switch (face.form) {
    case Face::Form::arrow: {
        const Spot arrow = fitted_arrow(face, spot);
        const auto turned =
            canvas.transform({.translate = arrow.centre, .zoom = arrow.size, .rotation = face.rotation});
        canvas.shape(Shape::chevron, Rect::around({0, -0.185F}, {0.44F, 0.27F}), {.fill = light});
        canvas.box(Rect::around({0, 0.13F}, {0.085F, 0.42F}), 0.0425F,
                   {.fill = light, .fill_to = step.colour});
        break;
    }
    case Face::Form::centre:
        canvas.shape(Shape::diamond, square(spot, 0.5F),
                     {.fill = light, .outline = {step.colour.darker(0.45F), spot.size * 0.04F}});
        break;
    case Face::Form::bar:
        canvas.box(Rect::around(spot.centre, Vec2(0.5F, 0.06F) * spot.size), spot.size, {.fill = light});
        break;
    }
}

} // namespace

void draw_face(Canvas& canvas, const Face& face, const Spot& spot, Paint paint) {
    switch (face.form) {
    case Face::Form::arrow:
        paint.rotation = face.rotation;
        canvas.shape(Shape::arrow, square(fitted_arrow(face, spot), 1), paint);
        break;
    case Face::Form::centre: canvas.box(square(spot, 0.86F), spot.size * 0.24F, paint); break;
    case Face::Form::bar:
        canvas.box(Rect::around(spot.centre, Vec2(0.98F, 0.44F) * spot.size), spot.size * 0.13F, paint);
        break;
    }
}

void draw_step(Canvas& canvas, const Face& face, const Step& step) {
    const float line = step.spot.size * 0.036F;
    if (step.hollow) {
        draw_face(
            canvas, face, step.spot,
            {.fill = theme::night, .outline = {step.rim, line}, .inner_outline = {step.colour, 2 * line}});
        canvas.ring(step.spot.centre, 2 * line, line, {.fill = step.rim});
        return;
    }
    draw_face(canvas, face, step.spot,
              {.fill = step.colour.lighter(0.12F),
               .fill_to = mix(step.colour, theme::panel, 0.26F),
               .outline = {theme::night, line * 0.8F},
               .inner_outline = {step.rim, line}});
    if (!step.plain) {
        draw_inlay(canvas, face, step);
    }
}

void draw_knot(Canvas& canvas, const Spot& spot, Colour colour) {
    canvas.shape(Shape::diamond, square(spot, 0.46F),
                 {.fill = colour.lighter(0.7F), .outline = {theme::night, spot.size * 0.035F}});
}

} // namespace tutti::games::dance
