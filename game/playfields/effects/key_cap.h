#pragma once

#include "game/playfields/playfield.h"

#include <string_view>

namespace tutti::playfields {

/// A keyboard key with its name, lit while `down`. A long name is set smaller to fit.
void draw_key_cap(Canvas& canvas, const Rect& area, std::string_view label, bool down);

/// A lane's key, shown at the start of a play. `room` is the width that it may take, in pixels.
void draw_key_hint(Canvas& canvas, const Frame& frame, std::size_t lane, Vec2 centre, float room);

} // namespace tutti::playfields
