#pragma once

#include "game/games/game.h"

namespace tutti::games::funkin {

extern const Game game;

} // namespace tutti::games::funkin
