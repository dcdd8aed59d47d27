#pragma once

#include "game/games/game.h"

namespace tutti::games::sif {

extern const Game game;

} // namespace tutti::games::sif
