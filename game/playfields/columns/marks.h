#pragma once

#include "game/playfields/playfield.h"

/// For skins that have none of their own, and for the overview.
namespace tutti::playfields::columns {

/// `beat` turns it.
void draw_mine(Canvas& canvas, const Spot& spot, Colour colour, double beat);
/// Goes over a note that is flicked.
void draw_flick_mark(Canvas& canvas, const Spot& spot, charts::Direction direction);

} // namespace tutti::playfields::columns
