#include "game/games/ensemble/game.h"
#include "game/playfields/idol/scenery/props.h"

#include <cmath>

namespace tutti::games::ensemble {
namespace {

constexpr Colour coat_white = Colour::hex(0xDDE3FA);
constexpr Colour navy = Colour::hex(0x2E3A8C);

/// A tailcoat with a sash and epaulettes.
void draw_regalia(const Pen& pen, const Persona& persona) {
    for (const float side : both_sides) {
        pen.inked({spike({side * 24, -14}, {side * 62, 62}, 48)}, persona.clothes);
    }
    pen.slab({0, -42}, {80, 104}, 20, coat_white);
    pen.flat({spike({0, -98}, {0, -46}, 40)}, navy);
    pen.stroke({-30, -80}, {32, -10}, 0, 15, persona.clothes);
    pen.stroke({-36, 2}, {36, 2}, 0, 10, navy);
    pen.flat({{{22, -58}, Vec2(24), 0, Shape::star}}, theme::gold);
    for (const float side : both_sides) {
        pen.slab({side * 44, -92}, {26, 8}, 4, theme::gold);
    }
}

void draw_coronet(const Pen& pen, const Persona& /*persona*/) {
    const auto tipped = pen.canvas.transform({.translate = {48, -100}, .rotation = 0.4F});
    pen.inked({spike({-18, 8}, {-28, -34}, 28), spike({0, 8}, {0, -40}, 30), spike({18, 8}, {28, -34}, 28)},
              theme::gold);
}

constexpr Persona member(Persona::Hair style, std::uint32_t hair, Colour colour,
                         std::uint32_t skin = 0xFFE0CC, decltype(Persona::draw_headwear) headwear = nullptr) {
    return {.hair_style = style,
            .hair = Colour::hex(hair),
            .eyes = colour,
            .skin = Colour::hex(skin),
            .clothes = colour,
            .trim = coat_white,
            .sleeves = coat_white,
            .legs = navy,
            .draw_costume = draw_regalia,
            .draw_headwear = headwear};
}

/// Step and point, a hand on the heart, a sweep of the arm, and a leap.
constexpr auto sharp_routine = std::to_array<Stance>({
    {.hands = {{{-52, -14}, {128, -84}}},
     .hips = {18, 0},
     .feet = {{{-8, 0}, {34, 0}}},
     .lean = 0.08F,
     .nod = 0.08F},
    {.hands = {{{-52, -14}, {16, -62}}}, .hips = {-6, 4}, .lean = -0.04F, .nod = -0.1F},
    {.hands = {{{-52, -14}, {112, -150}}},
     .hips = {20, 0},
     .feet = {{{-16, 0}, {36, 0}}},
     .lean = -0.1F,
     .nod = 0.12F},
    {.hands = {{{-22, -58}, {22, -58}}}, .hips = {0, 8}},
    {.hands = {{{-126, -62}, {-10, -66}}},
     .hips = {-20, 2},
     .feet = {{{-36, 0}, {12, 0}}},
     .lean = -0.12F,
     .nod = -0.06F},
    {.hands = {{{10, -66}, {126, -62}}},
     .hips = {20, 2},
     .feet = {{{-12, 0}, {36, 0}}},
     .lean = 0.12F,
     .nod = 0.06F},
    {.hands = {{{-76, -4}, {76, -4}}}, .hips = {0, 16}, .feet = {{{-14, 0}, {14, 0}}}},
    {.hands = {{{-96, -30}, {104, -160}}},
     .hips = {0, -44},
     .feet = {{{-22, -30}, {10, -58}}},
     .nod = -0.1F,
     .beaming = true},
});

} // namespace

constinit const std::array<Persona, 5> unit_members{
    member(Persona::Hair::swept, 0x58B89A, theme::mint),
    member(Persona::Hair::spiky, 0x5A4A8F, theme::violet, 0xD9A27C),
    member(Persona::Hair::spiky, 0xF08A3C, theme::coral, 0xFFE0CC, draw_coronet),
    member(Persona::Hair::swept, 0xF2D479, theme::cyan), member(Persona::Hair::bob, 0xC9CEE8, theme::pink)};

void draw_unit(const StageFrame& stage, float floor) {
    const auto lit = stage.canvas.light(stage.cast_light);
    // In a wedge, with the leader in front. The wings mirror each other.
    for (const std::size_t index : {0U, 4U, 1U, 3U, 2U}) {
        const float place = static_cast<float>(index) - 2;
        const float depth = std::abs(place);
        const Stance stance = stance_in(sharp_routine, stage.beat - 0.04 * depth);
        stage.cast[index].draw(stage.canvas, {place * 122, floor + 22 - 13 * depth}, 150 - 10 * depth,
                               place < 0 ? stance.mirrored() : stance);
    }
}

} // namespace tutti::games::ensemble
