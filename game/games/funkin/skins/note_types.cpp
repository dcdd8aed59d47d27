#include "game/games/funkin/skins/note_types.h"

#include "engine/graphics/canvas.h"
#include "game/games/funkin/name_hash.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/effects/note_cues.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

/// Draws outlined shapes in a note's own terms: its centre is 0 and its width is 1.
struct Stamp {
    Canvas& canvas;
    const KeyArt& art;
    const Piece& piece;

    void operator()(Shape shape, Vec2 centre, Vec2 size, Colour fill, Colour rim = {}, float turn = 0) const {
        const float unit = piece.spot.size;
        const float block = art.block(unit);
        canvas.shape(shape, Rect::around(piece.spot.centre + centre * unit, size * unit),
                     {.fill = fill.darker(piece.shade),
                      .outline = {rim.darker(piece.shade), rim.a > 0 ? std::max(unit * 0.045F, block) : 0},
                      .rotation = turn,
                      .pixelate = block});
    }
};

void draw_mine(const Stamp& stamp, double beat) {
    const float spin = phase_of(beat, 4) * engine::quarter_turn;
    for (const float turn : {spin, spin + engine::quarter_turn / 2}) {
        stamp(Shape::spark, {}, Vec2(1.04F), theme::coral, theme::night, turn);
    }
    stamp(Shape::ellipse, {}, Vec2(0.64F), theme::night, theme::coral);
    stamp(Shape::ellipse, {}, Vec2(0.24F + 0.12F * beat_pulse(beat)), theme::gold, theme::coral);
}

void draw_skull(const Stamp& stamp) {
    constexpr Colour blood = Colour::hex(0xD81B4A);
    stamp(Shape::diamond, {}, Vec2(1.12F), blood, theme::night);
    stamp(Shape::ellipse, {0, 0.17F}, {0.42F, 0.36F}, theme::ink, theme::night);
    stamp(Shape::ellipse, {0, -0.07F}, {0.68F, 0.56F}, theme::ink, theme::night);
    stamp(Shape::ellipse, {0, 0.16F}, {0.32F, 0.26F}, theme::ink);
    for (const float side : {-1.0F, 1.0F}) {
        stamp(Shape::ellipse, {0.13F * side, -0.04F}, {0.19F, 0.16F}, theme::night, {}, -0.5F * side);
        stamp(Shape::ellipse, {0.05F * side, 0.26F}, {0.035F, 0.12F}, theme::night);
    }
    stamp(Shape::triangle, {0, 0.1F}, Vec2(0.08F), theme::night);
}

struct Emblem {
    Shape shape;
    Colour colour;
};

/// Types that are numbered from 1 to 15 all differ; named ones are told apart by chance.
Emblem emblem_of(std::string_view type) {
    constexpr std::array shapes{Shape::ellipse, Shape::diamond, Shape::star, Shape::heart};
    constexpr std::array colours{theme::gold, theme::violet, theme::ink, theme::pink, theme::cyan};
    const std::optional<long long> number = parse_integer(type);
    const std::uint64_t hash = number ? static_cast<std::uint64_t>(*number) : name_hash(type);
    return {shapes[hash % shapes.size()], colours[hash % colours.size()]};
}

} // namespace

void draw_typed_head(Canvas& canvas, const KeyArt& art, const Piece& piece, const VisibleNote& note,
                     charts::Direction direction, double beat) {
    const Stamp stamp{canvas, art, piece};
    const charts::NoteDetails& details = *note.details;
    const charts::NoteKind kind = note.note.kind;
    if (const KeyArt* own = art.of_type(details.variant)) {
        own->draw_head(canvas, piece);
        return;
    }
    if (kind == charts::NoteKind::mine) {
        details.lethal ? draw_skull(stamp) : draw_mine(stamp, beat);
        return;
    }
    if (kind == charts::NoteKind::lift) {
        stamp(Shape::ellipse, {}, Vec2(0.98F), theme::night, piece.key.colour);
        stamp(piece.key.shape, {}, Vec2(0.66F), theme::night, theme::ink, piece.key.rotation);
        return;
    }

    // A type that only changes an animation is played as any other note, so it gets no more than a badge.
    const bool typed = !details.variant.empty();
    const bool badged = typed && details.gesture != charts::Gesture::sing;
    const Emblem emblem = typed ? emblem_of(details.variant) : Emblem{Shape::star, theme::gold};
    Piece head = piece;
    if ((typed && !badged) || kind == charts::NoteKind::ensemble || note.note.skill) {
        stamp(emblem.shape, {}, Vec2(emblem.shape == Shape::ellipse ? 1 : 1.16F), emblem.colour,
              theme::night);
        head.spot.size *= 0.7F;
    }
    art.draw_head(canvas, head);
    if (badged) {
        stamp(emblem.shape, {0.3F, 0.3F}, Vec2(0.36F), emblem.colour, theme::night);
    }
    if (kind == charts::NoteKind::flick) {
        draw_flick_mark(canvas, art, piece, direction);
    }
}

void draw_flick_mark(Canvas& canvas, const KeyArt& art, const Piece& piece, charts::Direction direction) {
    const float turn = rotation_of(direction);
    for (const float reach : {0.42F, 0.62F}) {
        Stamp{canvas, art, piece}(Shape::chevron, engine::rotated({0, -reach}, turn), {0.66F, 0.4F},
                                  theme::pink.lighter(reach), theme::night, turn);
    }
}

void draw_knot(Canvas& canvas, const KeyArt& art, const Piece& piece) {
    Stamp{canvas, art, piece}(Shape::diamond, {}, {0.62F, 0.42F}, piece.key.colour.lighter(0.7F),
                              theme::night);
}

} // namespace tutti::games::funkin
