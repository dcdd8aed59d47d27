#include "game/games/sif/game.h"
#include "game/playfields/idol/note_art.h"

namespace tutti::games::sif {

namespace {

void draw_hoop(Canvas& canvas, const NoteArt& art, float radius, float thickness) {
    canvas.ring(art.spot.centre, art.spot.size * radius, art.spot.size * thickness,
                {.fill = art.colour,
                 .fill_to = art.shade,
                 .outline = art.edge(0.016F),
                 .inner_outline = art.stroke(art.highlight, 0.02F),
                 .glow = art.halo(0.06F)});
}

void draw_body(Canvas& canvas, const NoteArt& art) {
    Paint paint{.fill = art.tint(0.2F),
                .fill_to = art.shade.darker(0.15F),
                .outline = art.edge(0.022F),
                .inner_outline = art.stroke(art.highlight, 0.045F),
                .glow = art.halo(0.06F)};
    switch (static_cast<NoteShape>(art.shape)) {
    case NoteShape::ring: draw_hoop(canvas, art, 0.425F, 0.16F); break;
    case NoteShape::disc: canvas.circle(art.spot.centre, art.spot.size * 0.46F, paint); break;
    case NoteShape::tile:
        paint.rotation = art.heading - engine::quarter_turn;
        canvas.box(art.area(0.84F, 0.84F), art.spot.size * 0.18F, paint);
        break;
    }
}

void draw_badge(Canvas& canvas, const NoteArt& art, Shape shape, float size, Colour colour,
                float rotation = 0) {
    const Colour shaded = colour.darker(1 - art.highlight.r);
    canvas.shape(shape, art.area(size, size),
                 {.fill = mix(shaded, art.highlight, 0.5F),
                  .fill_to = shaded,
                  .outline = art.edge(0.018F),
                  .inner_outline = art.stroke(art.highlight, 0.022F),
                  .rotation = rotation});
}

/// A swing's arrow follows the arc, toward the next lane of its chain.
float swing_rotation(const NoteArt& art) {
    return art.heading + (art.sprite.direction == charts::Direction::right ? 0 : engine::half_turn);
}

} // namespace

void paint_note(Canvas& canvas, const NoteArt& art) {
    const NoteSprite& sprite = art.sprite;
    if (sprite.role == NoteRole::knot) {
        draw_hoop(canvas, art, 0.2F, 0.09F);
        return;
    }
    draw_body(canvas, art);
    if (sprite.role == NoteRole::hold_end) {
        canvas.circle(art.spot.centre, art.spot.size * 0.24F, {.fill = art.tint(0.8F)});
    }
    if (sprite.simultaneous && sprite.is_head) {
        canvas.box(art.area(1, 0.13F), art.spot.size * 0.065F,
                   {.fill = art.highlight, .outline = art.stroke(art.tint(0.35F), 0.025F)});
    }
    const charts::NoteDetails& details = art.details();
    if (sprite.role == NoteRole::flick) {
        draw_badge(canvas, art, Shape::arrow, 0.56F, art.colour, rotation_of(sprite.direction));
    } else if (sprite.role == NoteRole::lift) {
        draw_badge(canvas, art, Shape::triangle, 0.42F, art.colour);
    } else if (sprite.is_head && details.swing) {
        draw_badge(canvas, art, Shape::arrow, 0.6F, theme::gold, swing_rotation(art));
    } else if (sprite.skill || (sprite.is_head && details.star)) {
        draw_badge(canvas, art, Shape::star, 0.66F, theme::gold);
    } else if (sprite.is_head && details.token) {
        draw_badge(canvas, art, Shape::heart, 0.46F, theme::coral);
    }
}

} // namespace tutti::games::sif
