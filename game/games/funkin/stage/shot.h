#pragma once

#include "engine/graphics/style.h"

namespace tutti::playfields::funkin {

/// What the camera sees.
struct Shot {
    /// The point of the stage that is in the middle of the screen.
    engine::Vec2 aim{};
    /// Screen pixels to a stage pixel.
    float zoom = 1;
    engine::Vec2 screen{};

    /// From the stage to the screen.
    engine::Transform transform() const { return {.translate = screen / 2.0F - aim * zoom, .zoom = zoom}; }
    /// The part of the stage that shows.
    engine::Rect view() const { return engine::Rect::around(aim, screen / zoom); }
};

} // namespace tutti::playfields::funkin
