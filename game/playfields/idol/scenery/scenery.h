#pragma once

#include "engine/graphics/layer.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// A concert stage. It is drawn 720 units high, with x measured from the middle of the screen and
/// `half_width` to each side.
struct Scenery {
    /// Drawn once and kept, so it can afford any detail.
    void (*still)(Canvas& canvas, float half_width) = nullptr;
    /// Drawn in every frame, so it covers little of the screen.
    void (*moving)(Canvas& canvas, float half_width, double beat) = nullptr;
};

/// Fills the screen. `layer` keeps the still part.
void draw_stage(Canvas& canvas, const Frame& frame, const Scenery& scenery, engine::Layer& layer);

/// From a stage's units to the screen.
engine::Transform stage_space(Vec2 screen);
float half_width_of(Vec2 screen);

} // namespace tutti::playfields
