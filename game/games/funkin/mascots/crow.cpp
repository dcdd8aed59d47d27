#include "game/games/funkin/mascots/species.h"

namespace tutti::games::funkin {
namespace {

constexpr Colour beak_gold = Colour::hex(0xFFC53D);

void draw_crow_tail(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    const auto fanned =
        pen.canvas.transform({.translate = {-24, -14}, .rotation = 0.2F * pose.perk - pose.lean / 2});
    pen.inked({petal({}, {-112, 96}, 36)}, costume.coat.darker(0.25F));
    pen.inked({petal({}, {-150, 56}, 40)}, costume.coat.darker(0.12F));
    pen.inked({petal({}, {-152, 2}, 40)}, costume.coat);
}

void draw_crow_body(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    pen.limb({0, -150}, {2, -200}, 0, 50, costume.coat);
    pen.inked({{{4, -104}, {146, 132}},
               {{0, -44}, {104, 120}},
               spike({-24, -20}, {-54, 56}, 56),
               spike({26, -20}, {46, 46}, 50)},
              costume.clothes);
    pen.flat({petal({-46, -142}, {-28, 0}, 26)}, costume.clothes.darker(0.16F));
    pen.inked({spike({16, -158}, {12, -52}, 84)}, costume.clothes.darker(0.35F));
    pen.flat({spike({16, -162}, {13, -74}, 52)}, cream);
    for (const float y : {-28.0F, -6.0F}) {
        pen.flat({{{11, y}, Vec2(12)}}, beak_gold);
    }
    pen.inked({spike({-14, -160}, {18, -156}, 32), spike({46, -160}, {14, -156}, 32)}, costume.trim);
    pen.inked({{{16, -157}, Vec2(10)}}, costume.trim);
}

void draw_crow_beak(const Figure& figure, Vec2 hinge) {
    const auto& [pen, pose, costume] = figure;
    const float gape = pose.upset ? 0.3F : 0.62F * std::max(pose.mouth, 0.0F);
    const auto along = [&](float angle, Vec2 point) { return hinge + engine::rotated(point, angle); };
    const float jaw = 0.1F + gape;
    const float bill = 0.08F - gape * 0.35F;
    if (gape > 0.1F) {
        pen.inked({petal(along(gape / 3, {-8, 8}), along(gape / 3, {66, 8}), 62 * gape + 10)},
                  Colour::hex(0x6E1440));
        pen.flat({petal(along(jaw, {8, 0}), along(jaw, {74, -6}), 20)}, blush);
    }
    pen.inked({spike(along(jaw, {0, 16}), along(jaw, {100, 8}), 32), {along(jaw, {4, 16}), Vec2(30)}},
              Colour::hex(0xF29B2E));
    pen.inked({spike(along(bill, {26, -13}), along(bill, {132, 6}), 50),
               petal(along(bill, {-14, -12}), along(bill, {80, -9}), 48)},
              beak_gold);
    pen.stroke(along(bill, {16, -23}), along(bill, {56, -20}), 0.3F, 6, beak_gold.lighter(0.65F));
    if (!pose.upset) {
        pen.stroke(hinge + Vec2(-6, 12), hinge + Vec2(-32, -2), 1.1F);
    }
}

void draw_crow_head(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    const auto crest = [&](Vec2 root, Vec2 reach, float width) {
        return spike(root, root + engine::rotated(reach, 0.22F * figure.pose.perk), width);
    };
    pen.inked({{{0, 0}, {150, 142}},
               crest({34, -38}, {-70, -76}, 52),
               crest({14, -40}, {-112, -62}, 52),
               crest({-14, -26}, {-116, -20}, 48),
               spike({-48, 24}, {-100, 40}, 36),
               spike({-34, 44}, {-76, 76}, 36)},
              costume.coat);
    pen.stroke({-58, -24}, {-34, -52}, 0.5F, 8, costume.coat.lighter(0.35F));

    const Vec2 face = pose.gaze * Vec2(7, 7);
    constexpr float smug_droop = 0.42F;
    const float droop = pose.eyes == Eyes::wink ? 0 : smug_droop;
    draw_eye(pen, pose, face + Vec2(40, -18), {28, 40}, 1, costume.trim, costume.coat, droop);
    draw_eye(pen, pose, face + Vec2(-10, -14), {42, 48}, -1, costume.trim, costume.coat, droop);
    if (pose.eyes == Eyes::open) {
        pen.stroke(face + Vec2(-34, -38), face + Vec2(6, -44), 1.3F, 8);
    }
    draw_crow_beak(figure, face + Vec2(30, 32));
}

void draw_crow_leg(const Figure& figure, Vec2 hip, Vec2 foot, float side) {
    const auto& [pen, pose, costume] = figure;
    pen.limb(hip, foot - Vec2(0, 34), side * (0.2F + pose.hips.y / 45), 24, costume.clothes.darker(0.45F));
    pen.inked({petal(foot + Vec2(-22 * side, -16), foot + Vec2(70 * side, -10), 26),
               {foot - Vec2(0, 22), {36, 36}}},
              cream);
    pen.flat({petal(foot + Vec2(32 * side, -13), foot + Vec2(71 * side, -10), 22)}, costume.trim);
}

void draw_crow_arm(const Figure& figure, Vec2 shoulder, Vec2 hand, float side) {
    const auto& [pen, pose, costume] = figure;
    pen.limb(shoulder, hand, side * (hand.y > shoulder.y + 60 ? 1.5F : -1.2F), 26, costume.clothes);
    if (side > 0) {
        pen.microphone(hand, hand + Vec2(-0.1F, -1));
        pen.inked({{hand, {36, 34}}}, costume.coat);
        return;
    }
    const Vec2 out = (hand - shoulder) * (54 / std::max(engine::length_of(hand - shoulder), 1.0F));
    const auto feather = [&](float spread) { return petal(hand, hand + engine::rotated(out, spread), 19); };
    pen.inked({feather(-0.55F), feather(0), feather(0.55F), {hand, Vec2(30)}}, costume.coat);
}

} // namespace

constinit const Species crow{
    .hip_height = 186,
    .stance = 36,
    .shoulder = {56, -126},
    .neck_height = 180,
    .arm_length = 124,
    .head_height = 66,
    .head_size = 260,
    .costumes = {{{Colour::hex(0x6C7FE8), Colour::hex(0xE83E7C), Colour::hex(0x4FD8FF)},
                  {Colour::hex(0xE4E6FA), Colour::hex(0x4A62E0), Colour::hex(0xFF6B5E)},
                  {Colour::hex(0xE8504F), Colour::hex(0xF0E6D2), Colour::hex(0x8463F0)},
                  {Colour::hex(0x3D9BD9), Colour::hex(0xF5A83C), Colour::hex(0xFF5FA8)}}},
    .draw_tail = draw_crow_tail,
    .draw_body = draw_crow_body,
    .draw_head = draw_crow_head,
    .draw_leg = draw_crow_leg,
    .draw_arm = draw_crow_arm};

} // namespace tutti::games::funkin
