#pragma once

#include "game/games/game.h"

namespace tutti::games::ensemble {

extern const Game game;

} // namespace tutti::games::ensemble
