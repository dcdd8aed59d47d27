#pragma once

#include "game/games/dance/pad.h"
#include "game/playfields/hud/hud_frame.h"

/// The dance HUD.
namespace tutti::games::dance {

/// Along the receptors' edge of the screen. It ripples on the beat, and runs through the spectrum when full.
void draw_life_bar(const HudFrame& hud, float width);
/// With the song, and the points.
void draw_percentage(HudFrame& hud);
/// How many steps have had each judgement.
void draw_step_counts(HudFrame& hud);
/// The floor of a Pump machine, seen from above, whose panels light under the player's feet.
void draw_pump_pad(const HudFrame& hud, const Pad& pad, const charts::Lanes& lanes);

} // namespace tutti::games::dance
