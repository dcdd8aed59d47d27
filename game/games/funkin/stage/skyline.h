#pragma once

#include "engine/graphics/canvas.h"
#include "game/games/game.h"

namespace tutti::games::funkin {

/// The night sky and a distant city, filling `area`. It never moves, so it can be kept in a layer.
/// `scale` is real pixels to one of a 720-high screen.
void draw_skyline(Canvas& canvas, const Rect& area, float scale);

} // namespace tutti::games::funkin
