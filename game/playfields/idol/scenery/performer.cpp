#include "game/playfields/idol/scenery/performer.h"

#include "game/playfields/effects/motion.h"
#include "game/playfields/idol/scenery/props.h"

#include <algorithm>
#include <cmath>

namespace tutti::playfields {
namespace {

using Hair = Persona::Hair;

constexpr float hip_height = 132;
/// From the hips.
constexpr Vec2 right_shoulder{40, -78};
constexpr Vec2 neck{0, -98};
constexpr Vec2 head_middle{0, -178};

bool hangs_low(Hair hair) {
    return hair == Hair::flowing || hair == Hair::twin_tails || hair == Hair::ponytail;
}

/// Around the middle of the head, and behind the body.
void draw_hanging_hair(const Pen& pen, const Persona& persona) {
    const Colour shade = persona.hair.darker(0.22F);
    const auto tail = [&](float side) {
        pen.inked(
            {petal({side * 92, -72}, {side * 128, 110}, 72), spike({side * 120, 50}, {side * 112, 168}, 52)},
            persona.hair);
        pen.flat({petal({side * 104, -10}, {side * 116, 112}, 22)}, shade);
    };
    if (persona.hair_style == Hair::flowing) {
        pen.inked({petal({-56, -50}, {-84, 172}, 84), petal({56, -50}, {84, 172}, 84), {{0, 60}, {170, 190}}},
                  shade);
    } else if (hangs_low(persona.hair_style)) {
        tail(1);
    }
    if (persona.hair_style == Hair::twin_tails) {
        tail(-1);
    }
}

void draw_idol_eye(const Pen& pen, const Persona& persona, float side, bool closed) {
    const Vec2 centre(side * 40, 20);
    if (closed) {
        pen.stroke(centre + Vec2(-17, 6), centre + Vec2(17, 6), 2.3F, 8);
        return;
    }
    pen.flat({{centre, {42, 48}}}, engine::white);
    pen.flat({{centre + Vec2(-side * 2, 1), {33, 47}}}, persona.eyes.darker(0.55F));
    pen.flat({{centre + Vec2(-side * 2, 11), {25, 22}}}, persona.eyes.lighter(0.15F));
    pen.flat({{centre + Vec2(-side * 2, 0), {14, 22}}}, line_ink);
    pen.stroke(centre + Vec2(-20, -12 - side * 2), centre + Vec2(20, -12 + side * 2), 2.0F, 9);
    pen.flat({{centre + Vec2(-9, -8), {12, 13}}, {centre + Vec2(6, 12), {6, 6}}}, engine::white);
}

/// The hair over the forehead, with a shine on it.
void draw_fringe(const Pen& pen, const Persona& persona) {
    const Blob crown{{0, -54}, {178, 86}};
    if (persona.hair_style == Hair::swept) {
        pen.inked({petal({46, -84}, {-84, 8}, 66), petal({30, -80}, {-20, 2}, 44),
                   petal({44, -84}, {88, 14}, 44), crown},
                  persona.hair);
    } else if (persona.hair_style == Hair::spiky) {
        pen.inked({spike({-62, -48}, {-84, 34}, 46), spike({-30, -52}, {-40, 2}, 50),
                   spike({8, -52}, {2, 14}, 48), spike({42, -52}, {50, 0}, 46),
                   spike({68, -48}, {86, 34}, 42), crown},
                  persona.hair);
    } else {
        pen.inked({petal({-76, -56}, {-80, 78}, 34), petal({76, -56}, {80, 78}, 34),
                   petal({-24, -84}, {-56, -2}, 50), petal({0, -84}, {-2, 4}, 50),
                   petal({24, -84}, {56, -2}, 50), crown},
                  persona.hair);
    }
    // The top of the crown's outline would cut across the hair behind it.
    pen.flat({{{0, -60}, {176, 96}}, {{-74, -44}, {44, 70}, 0.4F}, {{74, -44}, {44, 70}, -0.4F}},
             persona.hair);
    const Colour shine = persona.hair.lighter(0.5F);
    pen.stroke({-62, -56}, {-14, -74}, 0.5F, 10, shine);
    pen.stroke({8, -75}, {26, -72}, 0, 10, shine);
}

void draw_idol_head(const Pen& pen, const Persona& persona, bool beaming) {
    const Blob scalp{{0, -22}, {206, 180}};
    if (persona.hair_style == Hair::spiky) {
        pen.inked({scalp, spike({-60, -70}, {-112, -104}, 54), spike({-16, -90}, {-34, -138}, 56),
                   spike({34, -86}, {62, -132}, 56), spike({76, -52}, {124, -70}, 50),
                   spike({-80, -14}, {-122, 8}, 48), spike({80, -8}, {118, 20}, 46)},
                  persona.hair);
    } else if (persona.hair_style == Hair::bob) {
        pen.inked({scalp, {{-70, 28}, {78, 124}}, {{70, 28}, {78, 124}}}, persona.hair);
    } else {
        pen.inked({scalp, petal({0, -100}, {34, -136}, 14)}, persona.hair);
    }
    pen.inked({{{0, 12}, {168, 142}}}, persona.skin);
    for (const float side : both_sides) {
        pen.flat({{{side * 54, 52}, {28, 14}}}, blush.faded(0.5F));
        draw_idol_eye(pen, persona, side, beaming);
    }
    pen.flat({{{0, 59}, {beaming ? 32 : 20, 21}}}, Colour::hex(0x8A1E46));
    pen.flat({{{0, 64}, {beaming ? 20 : 13, 10}}}, blush);
    pen.flat({{{0, 48}, {38, 11}}}, persona.skin);
    draw_fringe(pen, persona);
    if (persona.draw_headwear != nullptr) {
        persona.draw_headwear(pen, persona);
    }
}

Stance between(const Stance& from, const Stance& to, float share) {
    const auto part = [share](auto start, auto end) { return start + (end - start) * share; };
    Stance stance{.hips = part(from.hips, to.hips),
                  .lean = part(from.lean, to.lean),
                  .nod = part(from.nod, to.nod),
                  .beaming = (share < 0.5F ? from : to).beaming};
    for (std::size_t side = 0; side < 2; ++side) {
        stance.hands.at(side) = part(from.hands.at(side), to.hands.at(side));
        stance.feet.at(side) = part(from.feet.at(side), to.feet.at(side));
    }
    return stance;
}

/// Two straight pieces, which shade far fewer pixels than an arc does. The joint goes toward `outward` as the
/// ends come nearer than `length`.
void draw_jointed(const Pen& pen, Vec2 from, Vec2 to, float length, Vec2 outward, float width,
                  Colour colour) {
    const float span = std::max(engine::length_of(to - from), 1.0F);
    Vec2 across = Vec2(from.y - to.y, to.x - from.x) / span;
    across *= std::clamp(3 * (across.x * outward.x + across.y * outward.y), -1.0F, 1.0F);
    const Vec2 joint =
        (from + to) / 2.0F + across * std::sqrt(std::max(length * length - span * span, 0.0F)) * 0.4F;
    pen.limb(from, joint, 0, width, colour);
    pen.limb(joint, to, 0, width, colour);
    pen.stroke(joint + (from - joint) * 0.3F, joint, 0, width, colour);
}

} // namespace

Stance Stance::mirrored() const {
    constexpr Vec2 flip{-1, 1};
    return {{hands[1] * flip, hands[0] * flip},
            hips * flip,
            {feet[1] * flip, feet[0] * flip},
            -lean,
            -nod,
            beaming};
}

Stance stance_in(std::span<const Stance> routine, double beat) {
    const std::size_t count = routine.size();
    const auto at = [&](std::size_t step) {
        return step / count % 2 == 0 ? routine[step % count] : routine[step % count].mirrored();
    };
    const auto step = static_cast<std::size_t>(
        phase_of(std::floor(beat) + 0.5, 2.0 * static_cast<double>(count)) * 2 * static_cast<float>(count));
    const float moved = share_of(phase_of(beat) - 0.25F, 0.75F);
    Stance stance = between(at(step), at(step + 1), moved * moved * (3 - 2 * moved));
    stance.hips.y += 12 * (1 - std::sin(engine::half_turn * phase_of(beat)));
    return stance;
}

void Performer::draw(Canvas& canvas, Vec2 feet, float height, const Stance& stance) {
    const Persona& persona = *persona_;
    const Pen pen{canvas};
    const auto placed = canvas.transform({.translate = feet, .zoom = height / figure_height});
    const Vec2 hips = stance.hips - Vec2(0, hip_height);
    for (std::size_t index = 0; index < 2; ++index) {
        const float side = both_sides.at(index);
        const Vec2 foot = stance.feet.at(index) + Vec2(side * 28, -16);
        draw_jointed(pen, hips + Vec2(side * 22, 10), foot - Vec2(0, 8), 100, {side, 0}, 25, persona.legs);
        pen.slab(foot + Vec2(side * 4, -2), {36, 24}, 12, persona.trim);
    }
    const auto leaning = canvas.transform({.translate = hips, .rotation = stance.lean});
    const Rect trunk =
        hangs_low(persona.hair_style) ? Rect{-162, -262, 324, 336} : Rect{-120, -116, 280, 190};
    trunk_.show(canvas, trunk, 0, [&] {
        {
            const auto at_head = canvas.transform({.translate = head_middle});
            draw_hanging_hair(pen, persona);
        }
        persona.draw_costume(pen, persona);
    });
    {
        const auto nodding =
            canvas.transform({.translate = head_middle, .rotation = stance.nod, .pivot = neck - head_middle});
        heads_.at(stance.beaming ? 1 : 0).show(canvas, {-136, -154, 272, 256}, 0, [&] {
            draw_idol_head(pen, persona, stance.beaming);
        });
    }
    for (std::size_t index = 0; index < 2; ++index) {
        const float side = both_sides.at(index);
        const Vec2 hand = stance.hands.at(index);
        draw_jointed(pen, right_shoulder * Vec2(side, 1), hand, 96, {side * 0.7F, 0.7F}, 20, persona.sleeves);
        if (persona.draw_held != nullptr) {
            persona.draw_held(pen, hand, side);
        }
        pen.inked({{hand, Vec2(25)}}, persona.skin);
    }
}

} // namespace tutti::playfields
