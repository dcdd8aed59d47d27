#pragma once

#include "game/playfields/playfield.h"
#include "game/ui/metrics.h"

/// The two buttons that lie over a play, one under the other in the corner that every HUD leaves free. Areas
/// are in pixels.
namespace tutti::app {

Rect pause_button_area(const ui::Metrics& metrics);
void draw_pause_button(Canvas& canvas);

/// It moves down past any target that is in its way.
Rect skip_button_area(const ui::Metrics& metrics, const playfields::Playfield& playfield,
                      const playfields::Look& look, const charts::Lanes& lanes);
void draw_skip_button(Canvas& canvas, const Rect& area);

} // namespace tutti::app
