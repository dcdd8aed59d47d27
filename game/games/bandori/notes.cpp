#include "game/games/bandori/game.h"
#include "game/playfields/idol/note_art.h"

namespace tutti::games::bandori {

namespace {

/// In note widths.
constexpr float slab_height = 0.25F;

void draw_slab(Canvas& canvas, const NoteArt& art, Vec2 offset = {}, float width = 1.04F) {
    Paint paint{.fill = art.tint(0.1F),
                .fill_to = art.shade,
                .outline = art.edge(0.016F),
                .inner_outline = art.stroke(art.highlight, 0.024F),
                .glow = art.halo(0.09F)};
    switch (static_cast<NoteShape>(art.shape)) {
    case NoteShape::slab:
        canvas.box(art.area(width, slab_height + 0.03F, offset), art.spot.size * slab_height * 0.46F, paint);
        break;
    case NoteShape::gem:
        paint.rotation = engine::quarter_turn;
        paint.gradient = engine::Gradient::across;
        canvas.shape(Shape::hexagon, art.area(0.36F, width + 0.04F, offset), paint);
        break;
    case NoteShape::disc: canvas.shape(Shape::ellipse, art.area(width - 0.16F, 0.42F, offset), paint); break;
    }
}

void draw_inlay(Canvas& canvas, const NoteArt& art, Shape shape, Vec2 size, float across = 0) {
    canvas.shape(shape, art.area(size.x, size.y, {across, 0}), {.fill = art.highlight});
}

void draw_arrow(Canvas& canvas, const NoteArt& art, Vec2 offset, Vec2 size) {
    canvas.shape(Shape::chevron, art.area(size.x, size.y, offset),
                 {.fill = art.tint(0.3F),
                  .fill_to = art.shade,
                  .outline = art.edge(0.014F),
                  .inner_outline = art.stroke(art.highlight, 0.018F),
                  .glow = art.halo(0.07F),
                  .rotation = rotation_of(art.sprite.direction)});
}

/// It covers lanes from its own toward its direction, and an arrow leads the way.
void draw_directional_flick(Canvas& canvas, const NoteArt& art) {
    const float way = art.sprite.direction == charts::Direction::left ? -1 : 1;
    const int lanes = art.sprite.is_head ? std::clamp<int>(art.details().width, 1, charts::limits::lanes) : 1;
    const auto beyond = static_cast<float>(lanes - 1) * art.lane_width;
    draw_slab(canvas, art, {way * beyond / 2, 0}, beyond + 1.04F);
    for (int mark = 0; mark < lanes * 3; ++mark) {
        canvas.shape(
            Shape::chevron,
            art.area(0.15F, 0.11F,
                     {way * static_cast<float>(mark - 1) * (lanes > 1 ? art.lane_width : 1) / 3.4F, 0}),
            {.fill = art.highlight, .rotation = rotation_of(art.sprite.direction)});
    }
    draw_arrow(canvas, art, {way * (beyond + 0.64F + 0.12F * art.cycle), 0}, {0.42F, 0.26F});
}

void draw_knot_bar(Canvas& canvas, const NoteArt& art) {
    canvas.box(art.area(0.94F, 0.07F), art.spot.size * 0.035F,
               {.fill = art.tint(0.6F), .glow = art.halo(0.08F)});
    canvas.shape(Shape::diamond, art.area(0.3F, 0.2F),
                 {.fill = art.colour, .outline = art.stroke(art.highlight, 0.025F)});
}

void draw_lift_slab(Canvas& canvas, const NoteArt& art) {
    canvas.box(art.area(1, slab_height), art.spot.size * slab_height / 2,
               {.fill = theme::night, .outline = art.stroke(art.colour, 0.03F), .glow = art.halo(0.08F)});
    draw_inlay(canvas, art, Shape::triangle, {0.26F, 0.14F});
}

} // namespace

void paint_note(Canvas& canvas, const NoteArt& art) {
    using charts::Direction;
    const NoteSprite& sprite = art.sprite;
    switch (sprite.role) {
    case NoteRole::mine: return draw_mine(canvas, art, 0.5F);
    case NoteRole::finale: return draw_finale_star(canvas, art, 1);
    case NoteRole::knot: return draw_knot_bar(canvas, art);
    case NoteRole::lift: return draw_lift_slab(canvas, art);
    case NoteRole::flick:
        if (sprite.direction == Direction::left || sprite.direction == Direction::right) {
            return draw_directional_flick(canvas, art);
        }
        draw_slab(canvas, art);
        draw_inlay(canvas, art, Shape::diamond, {0.34F, 0.13F});
        draw_arrow(canvas, art, {0, -0.27F - 0.13F * art.cycle}, {0.56F, 0.3F});
        break;
    case NoteRole::tap:
        draw_slab(canvas, art);
        canvas.box(art.area(0.56F, 0.045F), art.spot.size * 0.0225F, {.fill = art.highlight});
        break;
    case NoteRole::hold_head:
    case NoteRole::hold_end:
        draw_slab(canvas, art);
        draw_inlay(canvas, art, Shape::ellipse, {0.26F, 0.11F});
        break;
    }
    if (sprite.skill) {
        canvas.shape(Shape::star, art.area(0.4F, 0.4F, {0, -0.02F}),
                     {.fill = art.highlight, .outline = art.stroke(art.colour.darker(0.3F), 0.018F)});
    }
    if (art.details().charge) {
        draw_inlay(canvas, art, Shape::spark, {0.17F, 0.17F}, -0.38F);
        draw_inlay(canvas, art, Shape::spark, {0.17F, 0.17F}, 0.38F);
    }
}

} // namespace tutti::games::bandori
