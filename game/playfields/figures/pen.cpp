#include "game/playfields/figures/pen.h"

#include <algorithm>

namespace tutti::playfields {
namespace {

/// From this width, it saves time to leave out the ink that the colour will cover.
constexpr float hollow_from_pixels = 90;

float heading_of(Vec2 run) {
    return std::atan2(run.y, run.x);
}

void draw_bow(Canvas& canvas, Vec2 from, Vec2 to, float bend, float width, const Paint& paint) {
    constexpr float least_bend = 0.15F;
    if (std::abs(bend) < least_bend) {
        canvas.line(from, to, width, paint);
        return;
    }
    if (bend < 0) {
        std::swap(from, to);
    }
    const float sweep = std::abs(bend);
    const Vec2 chord = to - from;
    const Vec2 centre = (from + to) / 2.0F + Vec2(-chord.y, chord.x) / (2 * std::tan(sweep / 2));
    canvas.arc(centre, engine::length_of(from - centre), width, heading_of(from - centre), sweep, paint);
}

} // namespace

Blob spike(Vec2 base, Vec2 tip, float width) {
    Blob blob = petal(base, tip, width);
    blob.shape = Shape::triangle;
    return blob;
}

Blob petal(Vec2 from, Vec2 to, float width) {
    return {(from + to) / 2.0F,
            {width, engine::length_of(to - from)},
            heading_of(to - from) + engine::quarter_turn};
}

Colour Pen::tinted(Colour colour) const {
    constexpr Colour bruise = Colour::hex(0x6A63E0);
    return colour == line_ink ? colour : mix(colour, bruise.with_alpha(colour.a), gloom);
}

void Pen::inked(std::initializer_list<Blob> blobs, Colour colour) const {
    for (const Blob& blob : blobs) {
        // Outlines lie inside a shape, and a triangle's slopes move out by less than its box does.
        const bool pointed = blob.shape == Shape::triangle;
        const Vec2 growth = Vec2(pointed ? 3.2F : 2, pointed ? 3.4F : 2) * line_width;
        const Vec2 shift = engine::rotated({0, pointed ? -0.7F * line_width : 0}, blob.turn);
        Paint paint{.fill = line_ink, .rotation = blob.turn};
        if (blobs.size() == 1) {
            paint.fill = tinted(colour);
            paint.outline = {line_ink, line_width};
        } else if (blob.shape == Shape::ellipse && colour.a == 1 &&
                   std::min(blob.size.x, blob.size.y) * canvas.scale() > hollow_from_pixels) {
            paint.fill = {};
            paint.outline = {line_ink, line_width + 2 / canvas.scale()};
        }
        canvas.shape(blob.shape, Rect::around(blob.centre + shift, blob.size + growth), paint);
    }
    if (blobs.size() > 1) {
        flat(blobs, colour);
    }
}

void Pen::flat(std::initializer_list<Blob> blobs, Colour colour) const {
    for (const Blob& blob : blobs) {
        canvas.shape(blob.shape, Rect::around(blob.centre, blob.size),
                     {.fill = tinted(colour), .rotation = blob.turn});
    }
}

void Pen::slab(Vec2 centre, Vec2 size, float radius, Colour colour) const {
    canvas.box(
        Rect::around(centre, size + 2 * line_width), radius + line_width,
        {.fill = tinted(colour), .fill_to = tinted(colour.darker(0.14F)), .outline = {line_ink, line_width}});
}

void Pen::stroke(Vec2 from, Vec2 to, float bend, float width, Colour colour) const {
    draw_bow(canvas, from, to, bend, width, {.fill = tinted(colour)});
}

void Pen::limb(Vec2 from, Vec2 to, float bend, float width, Colour colour) const {
    draw_bow(canvas, from, to, bend, width + 2 * line_width,
             {.fill = tinted(colour), .outline = {line_ink, line_width}});
}

void Pen::microphone(Vec2 grip, Vec2 lips) const {
    constexpr Colour chrome = Colour::hex(0xC5CBF0);
    const Vec2 way = engine::direction(heading_of(lips - grip));
    limb(grip - way * 26.0F, grip + way * 24.0F, 0, 12, chrome.darker(0.6F));
    const Vec2 ball = grip + way * 42.0F;
    inked({{ball, Vec2(36)}}, chrome.darker(0.25F));
    flat({{ball + Vec2(-2, -3), Vec2(28)}}, chrome);
    flat({{ball + Vec2(-6, -7), Vec2(10)}}, engine::white);
}

} // namespace tutti::playfields
