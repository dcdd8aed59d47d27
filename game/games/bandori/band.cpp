#include "game/games/bandori/band.h"

#include "game/playfields/idol/scenery/props.h"

#include <algorithm>
#include <cmath>

namespace tutti::games::bandori {
namespace {

constexpr Colour leather = Colour::hex(0x37305E);
constexpr Colour maple = Colour::hex(0xE8B878);
constexpr float member_height = 178;

/// A cropped jacket over a pleated skirt.
void draw_rock_costume(const Pen& pen, const Persona& persona) {
    pen.inked({spike({0, 40}, {0, -96}, 150)}, persona.clothes);
    for (const float pleat : {-1.5F, -0.5F, 0.5F, 1.5F}) {
        pen.stroke({pleat * 16, -4}, {pleat * 29, 35}, 0, 6, persona.clothes.darker(0.35F));
    }
    pen.slab({0, -56}, {78, 76}, 22, leather);
    pen.flat({{{0, -56}, {30, 74}}}, cream);
    pen.flat({{{0, -66}, {20, 44}, 0, Shape::diamond}}, persona.clothes);
}

/// Its neck rises to the right, and is `length` long.
void draw_stringed(const Pen& pen, Colour finish, float length) {
    const auto slung = pen.canvas.transform({.translate = {-24, -4}, .rotation = -0.42F});
    pen.slab({length / 2 + 20, 0}, {length, 13}, 3, maple);
    pen.slab({length + 24, -3}, {30, 22}, 8, finish);
    pen.inked({{{-22, 0}, {86, 88}},
               {{26, 0}, {62, 64}},
               spike({30, -18}, {76, -34}, 28),
               spike({30, 18}, {66, 32}, 26)},
              finish);
    pen.flat({{{4, 7}, {70, 42}}}, cream);
    for (const float pickup : {-22.0F, 0.0F, 20.0F}) {
        pen.stroke({pickup, -11}, {pickup, 11}, 0, 8);
    }
    pen.stroke({-22, 0}, {length + 16, 0}, 0, 3, engine::white);
}

void draw_guitarist(const Pen& pen, const Persona& persona) {
    draw_rock_costume(pen, persona);
    draw_stringed(pen, theme::coral, 128);
}

void draw_bassist(const Pen& pen, const Persona& persona) {
    draw_rock_costume(pen, persona);
    draw_stringed(pen, theme::cyan, 146);
}

void draw_star_clip(const Pen& pen, const Persona& persona) {
    pen.inked({{{-66, -62}, {44, 44}, -0.3F, Shape::star}}, persona.trim);
}

void draw_headphones(const Pen& pen, const Persona& persona) {
    pen.limb({-98, -14}, {98, -14}, 3.1F, 10, leather);
    for (const float side : both_sides) {
        pen.slab({side * 100, 6}, {26, 56}, 13, persona.trim);
    }
}

void draw_drumstick(const Pen& pen, Vec2 hand, float side) {
    pen.stroke(hand, hand + engine::direction(hand.y / 60 + 0.5F) * Vec2(side, 1) * 62.0F, 0, 9, maple);
}

/// The rest are around the feet of their player, in the same units.
void draw_drum_kit(const Pen& pen, Colour shell, float thump) {
    for (const float side : both_sides) {
        pen.stroke({side * 138, 0}, {side * 138, -200}, 0, 7, theme::ink_faint);
        pen.inked({{{side * 138, -204}, {92, 12}, side * (0.2F + 0.12F * thump)}}, theme::gold);
        pen.slab({side * 76, -122}, {66, 40}, 8, shell);
    }
    pen.canvas.circle({0, -62}, 74 + 4 * thump,
                      {.fill = cream, .outline = {line_ink, Pen::line_width}, .inner_outline = {shell, 13}});
    pen.flat({{{0, -64}, Vec2(58), 0, Shape::star}}, shell);
}

void draw_keyboard(const Pen& pen, Colour shell) {
    for (const float side : both_sides) {
        pen.stroke({side * 30, -120}, {side * 70, 0}, 0, 10, theme::ink_faint);
    }
    pen.slab({0, -122}, {220, 30}, 8, shell);
    pen.canvas.fill({-100, -137, 200, 15}, cream);
    for (int key = -4; key <= 4; ++key) {
        pen.canvas.fill({static_cast<float>(key) * 21 - 4, -137, 8, 9}, line_ink);
    }
}

/// Everyone nods on the beat and sways over two. `member` sets them apart.
Stance grooving(double beat, std::size_t member) {
    const float swing = sway(beat + 0.5 + static_cast<double>(member), 4);
    const float dip = 1 - std::sin(engine::half_turn * phase_of(beat));
    return {.hips = {10 * swing, 14 * dip},
            .feet = {{{-14, 0}, {14, -12 * (1 - dip)}}},
            .lean = 0.09F * swing,
            .nod = 0.14F * sway(beat + 0.5, 2),
            .beaming = phase_of(beat + 4.0 * static_cast<double>(member), 16) < 0.2F};
}

std::array<Vec2, 2> hands_of(std::size_t member, double beat) {
    const auto raised = [beat](double delay) { return std::sin(engine::half_turn * phase_of(beat + delay)); };
    if (member == 0) {
        return {{{-84, -34 - 74 * raised(0)}, {84, -34 - 74 * raised(0.5)}}};
    }
    if (member == 3) {
        return {{{-52 + 18 * sway(beat, 4), -22 - 24 * raised(0)},
                 {56 + 24 * sway(beat, 2), -22 - 20 * raised(0.5)}}};
    }
    const float fret = 108 + 14 * sway(std::floor(beat) + ease_out(phase_of(beat)), 4);
    return {{{-34, -6 + 22 * sway(beat, member == 1 ? 0.5 : 1)},
             Vec2(-24, -2) + engine::direction(-0.42F) * fret}};
}

} // namespace

constinit const std::array<Persona, 4> band{{
    {.hair_style = Persona::Hair::bob,
     .hair = Colour::hex(0xF2A541),
     .eyes = theme::mint,
     .clothes = theme::gold,
     .trim = theme::pink,
     .sleeves = leather,
     .legs = leather,
     .draw_costume = draw_rock_costume,
     .draw_headwear = draw_headphones,
     .draw_held = draw_drumstick},
    {.hair_style = Persona::Hair::ponytail,
     .hair = Colour::hex(0xD9485F),
     .eyes = theme::gold,
     .clothes = theme::pink,
     .trim = theme::gold,
     .sleeves = leather,
     .draw_costume = draw_guitarist,
     .draw_headwear = draw_star_clip},
    {.hair_style = Persona::Hair::flowing,
     .hair = Colour::hex(0x5560C8),
     .eyes = theme::cyan,
     .skin = Colour::hex(0xE8B590),
     .clothes = theme::violet,
     .trim = theme::cyan,
     .sleeves = leather,
     .draw_costume = draw_bassist},
    {.hair_style = Persona::Hair::twin_tails,
     .hair = Colour::hex(0xD9CCF5),
     .eyes = theme::pink,
     .clothes = theme::mint,
     .trim = theme::violet,
     .sleeves = leather,
     .draw_costume = draw_rock_costume,
     .draw_headwear = draw_star_clip},
}};

float road_edge(float half_width, float y) {
    return std::min(half_width, 640.0F) * 0.8F * y / 590;
}

Vec2 place_in_band(std::size_t member, float half_width) {
    const float side = member < 2 ? -1 : 1;
    if (member == 1 || member == 2) {
        return {side * (road_edge(half_width, 400) + 52), 400};
    }
    return {side * std::min(road_edge(half_width, 470) + 150, half_width - 62), half_width < 560 ? 490 : 462};
}

void draw_band_members(const StageFrame& stage) {
    Canvas& canvas = stage.canvas;
    const auto lit = canvas.light(stage.cast_light);
    for (const std::size_t member : {1U, 2U, 0U, 3U}) {
        const Vec2 feet = place_in_band(member, stage.half_width);
        Stance stance = grooving(stage.beat, member);
        stance.hands = hands_of(member, stage.beat);
        // The guitarist's neck points away from the lanes, as the bassist's does.
        const auto turned = canvas.transform({.pivot = feet, .stretch = {member == 1 ? -1 : 1, 1}});
        stage.cast[member].draw(canvas, feet, member_height, stance);
        const auto placed =
            canvas.transform({.translate = feet + Vec2(0, 6), .zoom = member_height / figure_height});
        if (member == 0) {
            draw_drum_kit({canvas}, theme::pink, beat_pulse(stage.beat));
        } else if (member == 3) {
            draw_keyboard({canvas}, theme::violet);
        }
    }
}

} // namespace tutti::games::bandori
