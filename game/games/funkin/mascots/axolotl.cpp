#include "game/games/funkin/mascots/species.h"

namespace tutti::games::funkin {
namespace {

Colour frill_of(const Costume& costume) {
    return mix(costume.coat, Colour::hex(0xF0287C), 0.7F);
}

void draw_axolotl_tail(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    const auto wagged =
        pen.canvas.transform({.translate = {-16, -4}, .rotation = 0.3F * pose.perk + pose.nod});
    pen.inked({petal({}, {-112, -22}, 50)}, frill_of(costume));
    pen.flat({petal({}, {-96, -19}, 26)}, costume.coat);
}

void draw_axolotl_body(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    pen.inked({spike({0, 2}, {0, -150}, 122), {{0, -2}, {120, 30}}}, costume.clothes);
    pen.stroke({-48, -4}, {48, -4}, -0.7F, 7, cream);
    pen.flat({{{0, -34}, {30, 27}, 0, Shape::heart}}, frill_of(costume));
}

void draw_axolotl_head(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    for (const float side : {-1.0F, 1.0F}) {
        for (const float rank : {1.0F, 0.0F, -1.0F}) {
            const Vec2 root{side * 66, -12 + 20 * rank};
            const float angle = side * (0.56F * rank - 0.3F - 0.2F * pose.perk) - 0.6F * pose.nod;
            const Vec2 reach = engine::rotated({side * 78, 0}, angle);
            pen.inked({petal(root, root + reach, 27)}, frill_of(costume));
            pen.flat({petal(root, root + reach * 0.8F, 9)}, costume.coat);
        }
    }
    pen.inked({{{0, -4}, {166, 122}}, {{0, 14}, {182, 92}}}, costume.coat);
    pen.flat({{{-34, -46}, {36, 13}, -0.3F}}, costume.coat.lighter(0.6F));
    pen.stroke({-72, -36}, {72, -36}, 2.0F, 22);
    pen.stroke({-72, -36}, {72, -36}, 2.0F, 9, costume.trim);

    const auto turned = pen.canvas.transform({.translate = pose.gaze * Vec2(11, 7)});
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 eye{42 * side, 2};
        const bool shut =
            pose.eyes == Eyes::wink ? side < 0 : pose.eyes != Eyes::open && pose.eyes != Eyes::fierce;
        if (!shut) {
            pen.flat({{eye, {31, 37}}}, line_ink);
            pen.flat({{eye + Vec2(4, -7), Vec2(13)}, {eye + Vec2(-5, 8), Vec2(6)}}, engine::white);
        } else {
            draw_eye(pen, pose, eye, {28, 32}, side, costume.trim, costume.coat);
        }
        pen.flat({{{58 * side, 30}, {26, 14}}}, blush.faded(0.7F));
    }
    draw_mouth(pen, pose, {0, 20}, 38);
}

void draw_axolotl_leg(const Figure& figure, Vec2 hip, Vec2 foot, float side) {
    const auto& [pen, pose, costume] = figure;
    pen.limb(hip, foot - Vec2(0, 18), side * 0.3F, 20, costume.coat);
    pen.slab(foot + Vec2(5 * side, -15), {38, 18}, 9, costume.trim);
}

void draw_axolotl_arm(const Figure& figure, Vec2 shoulder, Vec2 hand, float side) {
    const auto& [pen, pose, costume] = figure;
    const Colour light = side > 0 ? costume.trim : costume.clothes;
    const Vec2 stick = engine::rotated({0, -48}, side * 0.95F + (hand.y - shoulder.y) * side / 90);
    pen.canvas.glow(hand + stick * 0.7F, 44, light.faded(0.35F));
    pen.limb(hand, hand + stick, 0, 11, light.lighter(0.55F));
    pen.limb(shoulder, hand, -0.6F * side, 19, costume.coat);
}

} // namespace

constinit const Species axolotl{
    .hip_height = 58,
    .stance = 26,
    .shoulder = {36, -46},
    .neck_height = 76,
    .arm_length = 62,
    .head_height = 52,
    .head_size = 270,
    .costumes = {{{Colour::hex(0xFFB8D2), Colour::hex(0xFFD45E), Colour::hex(0x4FD8FF)},
                  {Colour::hex(0xA8DCFF), Colour::hex(0x9D7BFF), Colour::hex(0xFFD45E)},
                  {Colour::hex(0xFFE39A), Colour::hex(0x4FB8FF), Colour::hex(0xFF7FB0)},
                  {Colour::hex(0xCDB5FF), Colour::hex(0xFF8A70), Colour::hex(0x5CF2C0)}}},
    .draw_tail = draw_axolotl_tail,
    .draw_body = draw_axolotl_body,
    .draw_head = draw_axolotl_head,
    .draw_leg = draw_axolotl_leg,
    .draw_arm = draw_axolotl_arm};

} // namespace tutti::games::funkin
