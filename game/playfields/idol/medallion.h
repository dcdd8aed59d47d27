#pragma once

#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// One of nine round emblems, each in its own colour; numbers past eight repeat. It is meant for a Layer.
void draw_medallion(Canvas& canvas, const Spot& spot, std::size_t number);

} // namespace tutti::playfields
