#pragma once

#include "game/ui/metrics.h"

/// The two buttons that lie over a play, one under the other in the corner that every HUD leaves free. Areas
/// are in pixels.
namespace tutti::app {

Rect pause_button_area(const ui::Metrics& metrics);
void draw_pause_button(Canvas& canvas);

Rect skip_button_area(const ui::Metrics& metrics);
void draw_skip_button(Canvas& canvas);

} // namespace tutti::app
