#pragma once

#include "engine/graphics/style.h"

namespace tutti::engine {
class Canvas;
}

/// The names that playfields and games draw with.
namespace tutti::playfields {

using engine::Align;
using engine::Canvas;
using engine::Colour;
using engine::Corner;
using engine::Font;
using engine::Paint;
using engine::Rect;
using engine::RibbonPoint;
using engine::Shape;
using engine::TextStyle;
using engine::Vec2;

} // namespace tutti::playfields
