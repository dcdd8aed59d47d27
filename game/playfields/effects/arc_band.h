#pragma once

#include "engine/graphics/canvas.h"
#include "game/playfields/drawing.h"

namespace tutti::playfields {

/// Part of a ring, with square ends. Angles are as in `Canvas::arc`.
struct ArcBand {
    Vec2 centre{};
    /// To the middle of the band.
    float radius = 0;
    float thickness = 0;
    float start = 0;
    float sweep = engine::full_turn;
    Colour colour;
    /// The share of the sweep at each end over which it fades out.
    float taper = 0;
    /// Flattens the ring, as if it lay on the floor.
    float squash = 1;
};

/// Shades only the band itself, so it suits rings as large as the screen.
void draw_arc_band(Canvas& canvas, const ArcBand& band, const engine::RibbonStyle& style = {});
/// The same for a whole turn with no taper, in a quarter of the pieces. Squashed, it keeps an even thickness.
void draw_whole_band(Canvas& canvas, const ArcBand& band, float additive = 0);

/// The band as a soft light, brightest along its middle.
void draw_arc_glow(Canvas& canvas, const ArcBand& band);

/// A ribbon as a soft light, brightest along its middle.
void draw_ribbon_glow(Canvas& canvas, std::span<const RibbonPoint> cuts);

} // namespace tutti::playfields
