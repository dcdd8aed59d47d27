#include "game/games/ensemble/game.h"
#include "game/playfields/idol/note_art.h"

namespace tutti::games::ensemble {

namespace {

Paint enamel(const NoteArt& art) {
    return {.fill = art.tint(0.15F),
            .fill_to = art.shade,
            .outline = art.edge(0.03F),
            .inner_outline = art.stroke(art.highlight, 0.06F),
            .glow = art.halo(0.12F)};
}

/// Returns the size of the emblem that it has room for, beside an orb's.
float draw_body(Canvas& canvas, const NoteArt& art, Paint paint) {
    switch (static_cast<NoteShape>(art.shape)) {
    case NoteShape::orb: canvas.circle(art.spot.centre, art.spot.size * 0.52F, paint); break;
    case NoteShape::gem: canvas.shape(Shape::hexagon, art.area(0.98F, 1.1F), paint); break;
    case NoteShape::bar:
        paint.rotation = art.heading - engine::quarter_turn;
        canvas.box(art.area(1.24F, 0.54F), art.spot.size * 0.2F, paint);
        return 0.62F;
    }
    return 1;
}

/// A wedge that points the way, with a chevron that keeps nudging there.
void draw_flick_wedge(Canvas& canvas, const NoteArt& art) {
    const auto turned =
        canvas.transform({.rotation = rotation_of(art.sprite.direction), .pivot = art.spot.centre});
    canvas.shape(Shape::triangle, art.area(1.3F, 1.1F, {0, -0.14F}), enamel(art));
    canvas.shape(Shape::chevron, art.area(0.44F, 0.3F, {0, 0.1F - 0.1F * art.cycle}),
                 {.fill = art.highlight});
}

} // namespace

void paint_note(Canvas& canvas, const NoteArt& art) {
    const NoteSprite& sprite = art.sprite;
    const Vec2 centre = art.spot.centre;
    const float size = art.spot.size;
    if (sprite.role == NoteRole::flick) {
        draw_flick_wedge(canvas, art);
        return;
    }
    if (sprite.role == NoteRole::knot) {
        canvas.shape(Shape::diamond, art.area(0.56F, 0.56F), enamel(art));
        return;
    }
    Paint body = enamel(art);
    if (sprite.role == NoteRole::lift) {
        body.fill = theme::night;
        body.fill_to.reset();
        body.inner_outline.colour = art.colour;
    }
    const float fit = draw_body(canvas, art, body);
    const auto fitted = canvas.transform({.zoom = fit, .pivot = centre});
    if (sprite.skill) {
        canvas.shape(Shape::star, art.area(0.68F, 0.68F, {0, -0.02F}), {.fill = art.highlight});
    } else if (sprite.role == NoteRole::lift) {
        canvas.shape(Shape::triangle, art.area(0.42F, 0.36F, {0, -0.04F}), {.fill = art.highlight});
    } else if (sprite.role == NoteRole::tap) {
        canvas.ring(centre, size * 0.19F, size * 0.07F, {.fill = art.highlight});
    } else {
        canvas.shape(Shape::spark, art.area(0.58F, 0.58F), {.fill = art.highlight});
    }
}

} // namespace tutti::games::ensemble
