#include "game/games/sif/game.h"
#include "game/playfields/idol/scenery/props.h"

namespace tutti::games::sif {
namespace {

void draw_bow(const Pen& pen, Vec2 knot, float size, Colour colour) {
    pen.inked({spike(knot - Vec2(size, 0), knot + Vec2(6, 0), size * 1.1F),
               spike(knot + Vec2(size, 0), knot - Vec2(6, 0), size * 1.1F)},
              colour);
    pen.flat({{knot, Vec2(size * 0.45F)}}, colour.lighter(0.5F));
}

/// A bell skirt over frills, with a bow at the collar.
void draw_frilled_dress(const Pen& pen, const Persona& persona) {
    pen.inked({{{-72, 34}, Vec2(36)},
               {{-44, 44}, Vec2(38)},
               {{-15, 48}, Vec2(38)},
               {{15, 48}, Vec2(38)},
               {{44, 44}, Vec2(38)},
               {{72, 34}, Vec2(36)}},
              cream);
    pen.inked({spike({0, 24}, {0, -84}, 164), {{0, 18}, {164, 48}}}, persona.clothes);
    for (const float x : {-46.0F, 0.0F, 46.0F}) {
        pen.flat({{{x, x == 0 ? 22 : 16}, Vec2(20), 0, Shape::heart}}, cream);
    }
    pen.slab({0, -60}, {66, 66}, 20, cream);
    pen.slab({0, -26}, {62, 8}, 4, persona.trim);
    draw_bow(pen, {0, -74}, 24, persona.clothes);
}

void draw_hair_bow(const Pen& pen, const Persona& persona) {
    const auto tipped = pen.canvas.transform({.translate = {-60, -90}, .rotation = -0.55F});
    draw_bow(pen, {}, 38, persona.clothes);
}

void draw_microphone(const Pen& pen, Vec2 hand, float side) {
    if (side < 0) {
        const auto smaller = pen.canvas.transform({.zoom = 0.62F, .pivot = hand});
        pen.microphone(hand, hand + Vec2(0.4F, -1));
    }
}

constexpr Persona singer(Persona::Hair style, std::uint32_t hair, Colour colour,
                         std::uint32_t skin = 0xFFE0CC) {
    return {.hair_style = style,
            .hair = Colour::hex(hair),
            .eyes = colour,
            .skin = Colour::hex(skin),
            .clothes = colour,
            .trim = colour.darker(0.25F),
            .sleeves = Colour::hex(skin),
            .legs = cream,
            .draw_costume = draw_frilled_dress,
            .draw_headwear = draw_hair_bow,
            .draw_held = draw_microphone};
}

/// Side steps with a wave, a clap, a kick of the heel, and a jump.
constexpr auto bright_routine = std::to_array<Stance>({
    {.hands = {{{-30, -66}, {118, -138}}},
     .hips = {20, 0},
     .feet = {{{20, -8}, {18, 0}}},
     .lean = 0.1F,
     .nod = 0.12F},
    {.hands = {{{-30, -66}, {124, -70}}},
     .hips = {-20, 0},
     .feet = {{{-18, 0}, {-20, -8}}},
     .lean = -0.1F,
     .nod = -0.12F},
    {.hands = {{{-30, -66}, {118, -138}}},
     .hips = {20, 0},
     .feet = {{{20, -8}, {18, 0}}},
     .lean = 0.1F,
     .nod = 0.12F},
    {.hands = {{{-14, -60}, {14, -60}}}, .hips = {0, 6}, .beaming = true},
    {.hands = {{{-122, -120}, {112, -36}}},
     .hips = {-14, -4},
     .feet = {{{0, 0}, {42, -44}}},
     .lean = -0.15F,
     .nod = -0.1F},
    {.hands = {{{-112, -36}, {122, -120}}},
     .hips = {14, -4},
     .feet = {{{-42, -44}, {0, 0}}},
     .lean = 0.15F,
     .nod = 0.1F},
    {.hands = {{{-26, -60}, {26, -60}}}, .hips = {0, 14}},
    {.hands = {{{-114, -148}, {114, -148}}},
     .hips = {0, -50},
     .feet = {{{-20, -56}, {20, -56}}},
     .beaming = true},
});

} // namespace

constinit const std::array<Persona, 3> trio{singer(Persona::Hair::flowing, 0x4A4F9E, theme::cyan),
                                            singer(Persona::Hair::twin_tails, 0xF59A6B, theme::pink),
                                            singer(Persona::Hair::bob, 0x8A5A44, theme::gold, 0xEDBF9A)};

void draw_trio(const StageFrame& stage, float floor) {
    const auto lit = stage.canvas.light(stage.cast_light);
    for (const std::size_t index : {0U, 2U, 1U}) {
        const bool leads = index == 1;
        stage.cast[index].draw(stage.canvas,
                               {(static_cast<float>(index) - 1) * 148, floor + (leads ? 16.0F : 0.0F)},
                               leads ? 180 : 164, stance_in(bright_routine, stage.beat - (leads ? 0 : 0.06)));
    }
}

} // namespace tutti::games::sif
