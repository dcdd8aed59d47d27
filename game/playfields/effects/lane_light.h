#pragma once

#include "engine/graphics/style.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// From 0 to 1: lit while the lane's key is down, brightest just after a hit, and quick to fade.
float lane_light_level(const Frame& frame, const play::LaneState& lane);

/// A beam up a lane, from the colour of `foot` to that of `tip`. Left out under a key colour.
void draw_lane_light(Canvas& canvas, const Frame& frame, const RibbonPoint& foot, const RibbonPoint& tip);

} // namespace tutti::playfields
