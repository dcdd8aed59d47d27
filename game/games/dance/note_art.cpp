#include "game/games/dance/note_art.h"

#include "engine/graphics/canvas.h"
#include "game/ui/theme.h"

namespace tutti::games::dance {
namespace {

Rect square(const Spot& spot, float share) {
    return Rect::around(spot.centre, Vec2(spot.size * share));
}

bool points_somewhere(const Face& face) {
    return face.form == Face::Form::arrow || face.form == Face::Form::corner;
}

/// An arrow that points at a corner has more room in its lane, and leans into that corner.
Spot fitted_arrow(const Face& face, const Spot& spot) {
    const float slant = std::abs(std::sin(2 * face.rotation));
    const Vec2 forward = engine::direction(face.rotation - engine::quarter_turn);
    return {spot.centre + forward * (0.04F * slant * spot.size), spot.size * (0.98F + 0.1F * slant)};
}

/// Keys and centre panels point nowhere, so the wedge is a diamond for them.
void draw_chosen_shape(Canvas& canvas, const Face& face, const Spot& spot, Paint paint) {
    paint.rotation = face.rotation;
    if (face.pointer != columns::Pointer::wedge) {
        columns::draw_pointer(canvas, face.pointer, spot, paint);
    } else if (points_somewhere(face)) {
        columns::draw_pointer(canvas, face.pointer,
                              {spot.centre, spot.size * (1 - 0.14F * std::abs(std::sin(2 * face.rotation)))},
                              paint);
    } else {
        canvas.shape(Shape::diamond, square(spot, 1), paint);
    }
}

/// A square tile without its hind corner, so that it points into the corner that it stands for.
void draw_corner_panel(Canvas& canvas, const Face& face, const Spot& spot, Paint paint) {
    paint.rotation = face.rotation;
    canvas.shape(Shape::kite, square(spot, 1.27F), paint);
}

void draw_inlay(Canvas& canvas, const Face& face, const Step& step) {
    const Colour light = step.colour.lighter(0.55F + 0.4F * step.shine);
    const Spot& spot = step.spot;
    if (face.pointer != columns::Pointer::arrow) {
        if (points_somewhere(face)) {
            columns::draw_pointer_mark(canvas, face.pointer, spot,
                                       {.fill = light, .rotation = face.rotation});
        }
        return;
    }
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
    case Face::Form::corner:
    case Face::Form::centre:
        draw_panel_mark(canvas, face, spot,
                        face.form == Face::Form::centre ? step.colour.darker(0.62F) : light);
        break;
    case Face::Form::bar:
        canvas.box(Rect::around(spot.centre, Vec2(0.5F, 0.06F) * spot.size), spot.size, {.fill = light});
        break;
    }
}

} // namespace

void draw_panel_mark(Canvas& canvas, const Face& face, const Spot& spot, Colour colour) {
    const auto turned =
        canvas.transform({.translate = spot.centre, .zoom = spot.size, .rotation = face.rotation});
    if (face.form == Face::Form::corner) {
        for (const float ahead : {0.19F, -0.06F}) {
            canvas.shape(Shape::chevron, Rect::around({0, -ahead}, {0.62F, 0.4F}),
                         {.fill = colour.faded(ahead > 0 ? 1 : 0.7F)});
        }
        return;
    }
    // A pair of footprints.
    for (const float side : {-1.0F, 1.0F}) {
        canvas.shape(Shape::ellipse, Rect::around({side * 0.13F, -0.07F}, {0.17F, 0.3F}),
                     {.fill = colour, .rotation = side * 0.16F});
        canvas.circle({side * 0.095F, 0.17F}, 0.062F, {.fill = colour});
    }
}

void draw_face(Canvas& canvas, const Face& face, const Spot& spot, Paint paint) {
    if (face.pointer != columns::Pointer::arrow) {
        draw_chosen_shape(canvas, face, spot, paint);
        return;
    }
    switch (face.form) {
    case Face::Form::arrow:
        paint.rotation = face.rotation;
        canvas.shape(Shape::arrow, square(fitted_arrow(face, spot), 1), paint);
        break;
    case Face::Form::corner: draw_corner_panel(canvas, face, spot, paint); break;
    case Face::Form::centre: canvas.box(square(spot, 0.92F), spot.size * 0.27F, paint); break;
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
