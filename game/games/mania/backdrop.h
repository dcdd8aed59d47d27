#pragma once

#include "engine/graphics/layer.h"
#include "game/games/game.h"

namespace tutti::games::mania {

/// The scenery of a map that has no background: a range of glass peaks at dusk, with shards adrift over it.
/// `still` keeps what does not move.
void draw_backdrop(Canvas& canvas, const Frame& frame, engine::Layer& still);

} // namespace tutti::games::mania
