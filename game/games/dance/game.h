#pragma once

#include "game/games/game.h"

namespace tutti::games::dance {

extern const Game game;

} // namespace tutti::games::dance
