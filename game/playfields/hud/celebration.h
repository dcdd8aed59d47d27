#pragma once

#include "game/playfields/hud/hud_frame.h"

namespace tutti::playfields {

/// Real seconds that it lasts, from `Snapshot::completed_at`.
inline constexpr float celebration_seconds = 2.5F;

bool is_celebrating(const Frame& frame);

/// FULL COMBO or ALL PERFECT across the screen, once the last note has earned it.
void draw_celebration(const HudFrame& hud);

} // namespace tutti::playfields
