#pragma once

#include "engine/graphics/style.h"
#include "game/playfields/playfield.h"

/// The names that a game's art is written in.
namespace tutti::games {

using namespace playfields;

using engine::Canvas;
using engine::Colour;
using engine::Paint;
using engine::Rect;
using engine::Shape;
using engine::Vec2;

} // namespace tutti::games
