#pragma once

#include "game/games/game.h"
#include "game/playfields/idol/scenery/scenery.h"

#include <array>

namespace tutti::games::bandori {

/// From the left: drums, guitar, bass, keyboard.
extern const std::array<Persona, 4> band;

/// Where the highway's edge crosses a height of the stage.
float road_edge(float half_width, float y);
/// They stand in pairs on risers, to each side of the highway.
Vec2 place_in_band(std::size_t member, float half_width);
void draw_band_members(const StageFrame& stage);

} // namespace tutti::games::bandori
