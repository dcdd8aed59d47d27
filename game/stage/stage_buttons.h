#pragma once

#include "engine/graphics/geometry.h"

namespace tutti::engine {
class Canvas;
}

/// The two buttons that lie over a play. Areas are in pixels.
namespace tutti::stage {

engine::Rect pause_button_area(engine::Vec2 screen);
void draw_pause_button(engine::Canvas& canvas);

engine::Rect skip_button_area(engine::Vec2 screen);
void draw_skip_button(engine::Canvas& canvas);

} // namespace tutti::stage
