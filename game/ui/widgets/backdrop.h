#pragma once

#include "engine/graphics/canvas.h"

namespace tutti::ui {

/// The dark stage behind every menu, lit in one colour. Draw it inside an opaque layer: it is costly.
void draw_backdrop(engine::Canvas& canvas, engine::Colour light);

/// The plate that a group of things stands on.
void draw_card(engine::Canvas& canvas, const engine::Rect& area);

/// An opaque plate, which can stand on a key colour.
void draw_plate(engine::Canvas& canvas, const engine::Rect& area);

/// The card of a dialog or a prompt, in the middle of the screen, which it dims. `size` is in pixels of a
/// 720-high screen.
engine::Rect draw_modal(engine::Canvas& canvas, engine::Vec2 size, bool dims_below = true);

/// The largest area of 16:9 or less that a menu's contents fill, in the middle of the screen.
engine::Rect content_area(engine::Vec2 screen);

} // namespace tutti::ui
