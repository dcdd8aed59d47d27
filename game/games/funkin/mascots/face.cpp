#include "game/games/funkin/mascots/face.h"

namespace tutti::games::funkin {
namespace {

void draw_open_eye(const Pen& pen, const Pose& pose, Vec2 centre, Vec2 size, Colour iris) {
    pen.inked({{centre, size}}, engine::white);
    const Vec2 pupil = centre + pose.gaze * size * Vec2(0.14F, 0.09F) + Vec2(size.x * 0.06F, 0);
    pen.flat({{pupil, size * Vec2(0.84F, 0.88F)}}, line_ink);
    pen.flat({{pupil + Vec2(0, size.y * 0.19F), size * Vec2(0.58F, 0.38F)}}, iris);
    pen.flat({{pupil, size * 0.5F}}, line_ink);
    pen.flat({{pupil + size * Vec2(0.12F, -0.18F), Vec2(size.x * 0.34F)}}, engine::white);
}

} // namespace

void draw_eye(const Pen& pen, const Pose& pose, Vec2 centre, Vec2 size, float side, Colour iris, Colour lid,
              float droop) {
    const Vec2 half = size / 2.0F;
    const float bold = Pen::line_width + 2;
    if (pose.eyes == Eyes::happy || (pose.eyes == Eyes::wink && side < 0)) {
        pen.stroke(centre + Vec2(-half.x, 8), centre + Vec2(half.x, 8), 2.5F, bold);
    } else if (pose.eyes == Eyes::squeezed) {
        for (const float corner : {-0.6F, 0.6F}) {
            pen.stroke(centre + half * Vec2(side, corner), centre - Vec2(half.x * side * 0.8F, 0), 0, bold);
        }
    } else if (pose.eyes == Eyes::dizzy) {
        pen.inked({{centre, size * 1.05F}}, engine::white);
        for (const float slope : {-1.0F, 1.0F}) {
            const Vec2 arm = Vec2(1, slope) * half.x * 0.5F;
            pen.stroke(centre - arm, centre + arm, 0);
        }
    } else {
        draw_open_eye(pen, pose, centre, size, iris);
        const bool fierce = pose.eyes == Eyes::fierce;
        if (const float closed = fierce ? std::max(droop, 0.24F) : droop; closed > 0) {
            // The lid is a patch of the face laid over the eye.
            const float slant = fierce ? -0.32F * side : 0;
            const auto turned = pen.canvas.transform({.translate = centre, .rotation = slant});
            const float edge = size.y * (closed - 0.5F);
            const float reach = half.x + Pen::line_width + 2;
            pen.canvas.box(Rect::between({-reach, -half.y - bold}, {reach, edge}), 10,
                           {.fill = pen.tinted(lid)});
            pen.stroke({-reach + 2, edge}, {reach - 2, edge}, 0, bold);
        }
    }
}

void draw_mouth(const Pen& pen, const Pose& pose, Vec2 top, float size) {
    constexpr float least_open = 0.12F;
    if (pose.upset) {
        const Vec2 ripple{size * 0.24F, 0};
        const Vec2 middle = top + Vec2(0, size * 0.26F);
        pen.stroke(middle - ripple * 1.5F, middle - ripple * 0.5F, 2.2F, 6);
        pen.stroke(middle - ripple * 0.5F, middle + ripple * 0.5F, -2.2F, 6);
        pen.stroke(middle + ripple * 0.5F, middle + ripple * 1.5F, 2.2F, 6);
    } else if (pose.mouth < least_open) {
        for (const float side : {-1.0F, 1.0F}) {
            pen.stroke(top, top + Vec2(side * size * 0.42F, 0), -2.3F * side, 6);
        }
    } else {
        constexpr Colour throat = Colour::hex(0x6E1440);
        const Vec2 gape = Vec2(0.42F + 0.5F * pose.grin, 0.12F + 0.6F * pose.mouth) * size;
        const Vec2 centre = top + Vec2(0, gape.y / 2 + 2);
        pen.inked({{centre, gape}}, throat);
        pen.flat({{centre + Vec2(0, gape.y * 0.26F), gape * Vec2(0.68F, 0.48F)}}, blush);
    }
}

} // namespace tutti::games::funkin
