#pragma once

#include "game/games/game.h"

namespace tutti::games::bandori {

extern const Game game;

} // namespace tutti::games::bandori
