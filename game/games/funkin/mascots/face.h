#pragma once

#include "game/games/funkin/mascots/pose.h"
#include "game/playfields/figures/pen.h"

namespace tutti::games::funkin {

/// `side` is -1 for the left one of a pair and 1 for the right; `lid` is the colour around it.
void draw_eye(const Pen& pen, const Pose& pose, Vec2 centre, Vec2 size, float side, Colour iris, Colour lid,
              float droop = 0);
/// `top` is the middle of the upper lip.
void draw_mouth(const Pen& pen, const Pose& pose, Vec2 top, float size);

} // namespace tutti::games::funkin
