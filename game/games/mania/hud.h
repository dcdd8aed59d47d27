#pragma once

#include "game/games/game.h"
#include "game/playfields/columns/layout.h"
#include "game/playfields/hud/hud_frame.h"

namespace tutti::games::mania {

/// Score, accuracy and a clock of the song at the top right, life upright beside the stage, and a count of
/// each judgement on its other side. `rim` is how far the stage reaches past its columns, in pixels.
void draw_mania_hud(HudFrame& hud, const columns::Layout& lanes, float rim);

/// A bare number, which is gold while a hold is down.
void draw_bare_combo(const HudFrame& hud, Vec2 centre);

} // namespace tutti::games::mania
