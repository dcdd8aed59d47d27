#pragma once

#include "game/games/drawing.h"

namespace tutti::games::funkin {

/// What the camera sees.
struct Shot {
    /// The point of the stage that is in the middle of the screen.
    Vec2 aim{};
    /// Screen pixels to a stage pixel.
    float zoom = 1;
    Vec2 screen{};

    /// From the stage to the screen.
    engine::Transform transform() const { return {.translate = screen / 2.0F - aim * zoom, .zoom = zoom}; }
    /// The part of the stage that shows.
    Rect view() const { return Rect::around(aim, screen / zoom); }
};

} // namespace tutti::games::funkin
