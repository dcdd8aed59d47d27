#pragma once

#include "game/games/funkin/cast/actor.h"

namespace tutti::games::funkin {

/// The tug of war: the player's colour pushes in from the right. Either actor may be null.
void draw_health_bar(Canvas& canvas, const Frame& frame, const Actor* player, const Actor* opponent);

} // namespace tutti::games::funkin
