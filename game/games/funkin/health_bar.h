#pragma once

#include "game/games/funkin/cast/actor.h"
#include "game/playfields/hud/hud_frame.h"

namespace tutti::games::funkin {

/// The tug of war: the player's colour pushes in from the right, over a line of figures. Either actor may be
/// null.
void draw_health_bar(HudFrame& hud, const Actor* player, const Actor* opponent);

} // namespace tutti::games::funkin
