#include "game/games/funkin/mascots/pen.h"

namespace tutti::games::funkin {
namespace {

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

void draw_open_eye(const Pen& pen, const Pose& pose, Vec2 centre, Vec2 size, Colour iris) {
    pen.inked({{centre, size}}, engine::white);
    const Vec2 pupil = centre + pose.gaze * size * Vec2(0.14F, 0.09F) + Vec2(size.x * 0.06F, 0);
    pen.flat({{pupil, size * Vec2(0.84F, 0.88F)}}, line_ink);
    pen.flat({{pupil + Vec2(0, size.y * 0.19F), size * Vec2(0.58F, 0.38F)}}, iris);
    pen.flat({{pupil, size * 0.5F}}, line_ink);
    pen.flat({{pupil + size * Vec2(0.12F, -0.18F), Vec2(size.x * 0.34F)}}, engine::white);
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
        const bool alone = blobs.size() == 1;
        canvas.shape(blob.shape, Rect::around(blob.centre + shift, blob.size + growth),
                     {.fill = alone ? tinted(colour) : line_ink,
                      .outline = {line_ink, line_width},
                      .rotation = blob.turn});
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

void Pen::eye(const Pose& pose, Vec2 centre, Vec2 size, float side, Colour iris, Colour lid,
              float droop) const {
    const Vec2 half = size / 2.0F;
    const float bold = line_width + 2;
    if (pose.eyes == Eyes::happy || (pose.eyes == Eyes::wink && side < 0)) {
        stroke(centre + Vec2(-half.x, 8), centre + Vec2(half.x, 8), 2.5F, bold);
    } else if (pose.eyes == Eyes::squeezed) {
        for (const float corner : {-0.6F, 0.6F}) {
            stroke(centre + half * Vec2(side, corner), centre - Vec2(half.x * side * 0.8F, 0), 0, bold);
        }
    } else if (pose.eyes == Eyes::dizzy) {
        inked({{centre, size * 1.05F}}, engine::white);
        for (const float slope : {-1.0F, 1.0F}) {
            const Vec2 arm = Vec2(1, slope) * half.x * 0.5F;
            stroke(centre - arm, centre + arm, 0);
        }
    } else {
        draw_open_eye(*this, pose, centre, size, iris);
        const bool fierce = pose.eyes == Eyes::fierce;
        if (const float closed = fierce ? std::max(droop, 0.24F) : droop; closed > 0) {
            // The lid is a patch of the face laid over the eye.
            const float slant = fierce ? -0.32F * side : 0;
            const auto turned = canvas.transform({.translate = centre, .rotation = slant});
            const float edge = size.y * (closed - 0.5F);
            const float reach = half.x + line_width + 2;
            canvas.box(Rect::between({-reach, -half.y - bold}, {reach, edge}), 10, {.fill = tinted(lid)});
            stroke({-reach + 2, edge}, {reach - 2, edge}, 0, bold);
        }
    }
}

void Pen::mouth(const Pose& pose, Vec2 top, float size) const {
    constexpr float least_open = 0.12F;
    if (pose.upset) {
        const Vec2 ripple{size * 0.24F, 0};
        const Vec2 middle = top + Vec2(0, size * 0.26F);
        stroke(middle - ripple * 1.5F, middle - ripple * 0.5F, 2.2F, 6);
        stroke(middle - ripple * 0.5F, middle + ripple * 0.5F, -2.2F, 6);
        stroke(middle + ripple * 0.5F, middle + ripple * 1.5F, 2.2F, 6);
    } else if (pose.mouth < least_open) {
        for (const float side : {-1.0F, 1.0F}) {
            stroke(top, top + Vec2(side * size * 0.42F, 0), -2.3F * side, 6);
        }
    } else {
        constexpr Colour throat = Colour::hex(0x6E1440);
        const Vec2 gape = Vec2(0.42F + 0.5F * pose.grin, 0.12F + 0.6F * pose.mouth) * size;
        const Vec2 centre = top + Vec2(0, gape.y / 2 + 2);
        inked({{centre, gape}}, throat);
        flat({{centre + Vec2(0, gape.y * 0.26F), gape * Vec2(0.68F, 0.48F)}}, blush);
    }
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

} // namespace tutti::games::funkin
