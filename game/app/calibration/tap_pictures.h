#pragma once

#include "engine/graphics/canvas.h"
#include "game/app/calibration/tap_series.h"

/// The parts of the tap-along screen. Each fills the area that it is given.
namespace tutti::app {

/// A ring that fills as the taps come. It does not show the beat, which would lead the ear.
/// `flash` is 1 at a tap and fades to 0.
void draw_tap_ring(engine::Canvas& canvas, const engine::Rect& area, const TapSeries& series, float flash);

/// Notes that cross a line on every beat. `beats` is the time, counted in beats.
void draw_falling_notes(engine::Canvas& canvas, const engine::Rect& area, double beats, float flash);

/// The still part of the scatter: its scale in milliseconds.
void draw_scatter_scale(engine::Canvas& canvas, const engine::Rect& area);
/// Every tap, from the top down, and the estimate.
void draw_scatter(engine::Canvas& canvas, const engine::Rect& area, const TapSeries& series);

} // namespace tutti::app
