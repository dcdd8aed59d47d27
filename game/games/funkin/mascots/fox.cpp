#include "game/games/funkin/mascots/species.h"

namespace tutti::games::funkin {
namespace {

constexpr Colour fox_socks = Colour::hex(0x4A2B4F);

void draw_fox_tail(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    const auto wagged =
        pen.canvas.transform({.translate = {-34, 8}, .rotation = -1.3F + 0.17F * pose.perk - pose.lean});
    const Blob tip = spike({0, -128}, {0, -212}, 86);
    pen.inked({petal({0, 6}, {0, -176}, 104), tip}, costume.coat);
    pen.flat({petal({-20, -16}, {-30, -124}, 34)}, costume.coat.darker(0.13F));
    pen.flat({tip, spike({-28, -132}, {-34, -102}, 30), spike({0, -132}, {0, -94}, 34),
              spike({28, -132}, {34, -102}, 30)},
             cream);
}

void draw_fox_body(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    pen.slab({0, -50}, {112, 112}, 40, costume.clothes);
    pen.slab({0, 4}, {100, 10}, 5, costume.clothes.darker(0.25F));
    pen.flat({{{8, -42}, {46, 46}, 0.15F, Shape::star}}, costume.trim);
    pen.inked({{{-2, -106}, {122, 44}}}, costume.clothes.lighter(0.25F));
    for (const float x : {-22.0F, 34.0F}) {
        pen.stroke({x, -84}, {x - 40 * pose.lean, -62}, 0, 6, cream);
    }
}

void draw_fox_ear(const Figure& figure, float side) {
    const auto& [pen, pose, costume] = figure;
    const auto placed = pen.canvas.transform(
        {.translate = {47 * side - 4 * pose.gaze.x, -40}, .rotation = side * (0.48F - 0.22F * pose.perk)});
    pen.inked({spike({0, 6}, {0, -104}, 98)}, costume.coat);
    pen.flat({spike({0, -70}, {0, -114}, 40)}, fox_socks);
    pen.flat({spike({0, -8}, {0, -64}, 50)}, cream);
}

void draw_fox_head(const Figure& figure) {
    const auto& [pen, pose, costume] = figure;
    draw_fox_ear(figure, -1);
    draw_fox_ear(figure, 1);
    const Blob skull{{0, -10}, {198, 144}};
    const Blob forelock = spike({-4, -66}, {10, -108}, 36);
    const Blob cowlick = spike({18, -64}, {44, -98}, 30);
    pen.inked({spike({-72, 14}, {-132, 12}, 48),
               spike({-62, 42}, {-120, 54}, 42),
               spike({72, 14}, {132, 12}, 48),
               spike({62, 42}, {120, 54}, 42),
               {{0, 26}, {192, 116}},
               skull,
               forelock,
               cowlick},
              cream);
    pen.flat({skull, forelock, cowlick}, costume.coat);
    const Vec2 face = Vec2(10, 0) + pose.gaze * Vec2(12, 8);
    pen.flat({{{-50, 42}, {96, 62}, 0.42F}, {{50, 42}, {96, 62}, -0.42F}, {{face.x, 52}, {100, 60}}}, cream);

    const auto turned = pen.canvas.transform({.translate = face});
    for (const float side : {-1.0F, 1.0F}) {
        draw_eye(pen, pose, {40 * side, -12}, {40, 50}, side, costume.clothes, costume.coat);
        pen.flat({{{62 * side - 4, 34}, {26, 15}}}, blush.faded(0.6F));
        if (pose.eyes != Eyes::fierce) {
            pen.flat({{{36 * side, -56}, {22, 11}, side * (pose.upset ? 0.5F : 0.15F)}}, cream);
        }
    }
    draw_mouth(pen, pose, {2, 35}, 54);
    pen.flat({{{3, 22}, {26, 18}}}, line_ink);
    pen.flat({{{6, 19}, {9, 5}}}, cream);
}

void draw_fox_leg(const Figure& figure, Vec2 hip, Vec2 foot, float side) {
    const auto& [pen, pose, costume] = figure;
    pen.limb(hip, foot - Vec2(0, 30), side * (0.3F + pose.hips.y / 30), 26, fox_socks);
    const Vec2 shoe = foot + Vec2(12 * side, 0);
    pen.inked({{shoe - Vec2(0, 24), {70, 40}}}, costume.trim);
    pen.flat({{shoe + Vec2(20 * side, -20), {28, 26}}}, cream);
    pen.slab(shoe - Vec2(0, 8), {74, 9}, 5, engine::white);
}

void draw_fox_arm(const Figure& figure, Vec2 shoulder, Vec2 hand, float side) {
    const auto& [pen, pose, costume] = figure;
    pen.limb(shoulder, hand, -1.0F * side * (hand.y > shoulder.y + 40 ? -1.0F : 1.0F), 28, costume.clothes);
    if (side > 0) {
        pen.microphone(hand, hand + Vec2(-0.3F, -1));
    }
    pen.inked({{hand, {34, 32}}}, cream);
}

} // namespace

constinit const Species fox{
    .hip_height = 98,
    .stance = 36,
    .shoulder = {46, -78},
    .neck_height = 104,
    .arm_length = 92,
    .head_height = 70,
    .head_size = 280,
    .costumes = {{{Colour::hex(0xFF8A3C), Colour::hex(0x2FB9D8), Colour::hex(0xFFD45E)},
                  {Colour::hex(0xB9C8F5), Colour::hex(0xF0508F), Colour::hex(0x6FE0FF)},
                  {Colour::hex(0xF5C169), Colour::hex(0x8463F0), Colour::hex(0xFF7FB0)},
                  {Colour::hex(0xE8604F), Colour::hex(0xF5BE42), Colour::hex(0x5A8CFF)}}},
    .draw_tail = draw_fox_tail,
    .draw_body = draw_fox_body,
    .draw_head = draw_fox_head,
    .draw_leg = draw_fox_leg,
    .draw_arm = draw_fox_arm};

} // namespace tutti::games::funkin
