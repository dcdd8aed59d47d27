#pragma once

#include "game/games/dance/pad.h"
#include "game/playfields/columns/note_skin.h"

namespace tutti::games::dance {

/// The pad's arrows, panels or bars on a dark runway. `pad` must outlive it.
std::unique_ptr<columns::NoteSkin> make_skin(const Pad& pad);

} // namespace tutti::games::dance
