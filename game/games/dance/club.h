#pragma once

#include "engine/graphics/layer.h"
#include "game/games/game.h"

namespace tutti::games::dance {

/// The scenery: a lit dance floor before a wall of level meters. `still` keeps what does not move.
void draw_club(Canvas& canvas, const Frame& frame, engine::Layer& still);

} // namespace tutti::games::dance
