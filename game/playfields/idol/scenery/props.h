#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/drawing.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/idol/scenery/scenery.h"
#include "game/ui/theme.h"

/// What stages are built from, in the units of `Scenery`.
namespace tutti::playfields {

/// Multiplies x, to build both halves of a stage.
inline constexpr std::array both_sides{-1.0F, 1.0F};

using Colours = std::span<const Colour>;

/// A shaft of light through haze: sharp at the lamp and soft at the far end.
struct Beam {
    Vec2 lamp{};
    /// Clockwise from straight down.
    float tilt = 0;
    float length = 0;
    /// At its widest.
    float width = 0;
    Colour colour;
};

void draw_beam(Canvas& canvas, const Beam& beam);
/// Softer and several times the cost: for the still part of a stage.
void draw_hazy_beam(Canvas& canvas, const Beam& beam);
/// A point of light with its halo.
void draw_lamp(Canvas& canvas, Vec2 place, float radius, Colour colour);
/// A lighting girder.
void draw_truss(Canvas& canvas, Vec2 from, Vec2 to, float depth, Colour colour);
/// Lights out of focus.
void draw_bokeh(Canvas& canvas, const Rect& area, int count, Colours colours);
/// A far crowd, seen only as its glow sticks, in rows that curve up by `rise` at the sides.
void draw_stands(Canvas& canvas, const Rect& area, float rise, Colours colours);
/// A row of people against the light, with their heads at about `top`. `size` is the width of a head.
void draw_crowd(Canvas& canvas, float half_width, float top, float size, Colour colour);
/// Raised arms that wave glow sticks on the beat, for a crowd at `top`. None is within `clearing` of the
/// middle.
void draw_glow_sticks(Canvas& canvas, float half_width, float clearing, float top, double beat,
                      Colours colours);

} // namespace tutti::playfields
