#pragma once

#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// The width of the thinnest line, in whole pixels so that it stays sharp.
float hairline_of(engine::Vec2 screen);

/// A strip from the top of the screen to its bottom, and far enough beyond for a chart that zooms out.
engine::Rect upright_strip(const Frame& frame, float middle, float width);

/// The dark band behind upright lanes, between two rails that pulse on the beat. Left out under a key colour.
void draw_upright_band(engine::Canvas& canvas, const Frame& frame, float middle, float width, float opacity);

} // namespace tutti::playfields
