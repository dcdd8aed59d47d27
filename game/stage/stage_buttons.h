#pragma once

#include "game/ui/drawing.h"

/// The two buttons that lie over a play. Areas are in pixels.
namespace tutti::stage {

Rect pause_button_area(Vec2 screen);
void draw_pause_button(Canvas& canvas);

Rect skip_button_area(Vec2 screen);
void draw_skip_button(Canvas& canvas);

} // namespace tutti::stage
