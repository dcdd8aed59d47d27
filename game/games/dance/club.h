#pragma once

#include "engine/graphics/layer.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields::dance {

/// The scenery: a lit dance floor before a wall of level meters. `still` keeps what does not move.
void draw_club(engine::Canvas& canvas, const Frame& frame, engine::Layer& still);

} // namespace tutti::playfields::dance
