#pragma once

#include "engine/graphics/canvas.h"
#include "game/ui/theme.h"

/// The names that menus and overlays are drawn in.
namespace tutti {

using engine::Align;
using engine::Anchor;
using engine::Canvas;
using engine::Colour;
using engine::Font;
using engine::Paint;
using engine::Rect;
using engine::TextStyle;
using engine::Vec2;

} // namespace tutti
