#pragma once

#include "engine/graphics/canvas.h"

namespace tutti::playfields::funkin {

/// The night sky and a distant city, filling `area`. It never moves, so it can be kept in a layer.
/// `scale` is real pixels to one of a 720-high screen.
void draw_skyline(engine::Canvas& canvas, const engine::Rect& area, float scale);

} // namespace tutti::playfields::funkin
