#pragma once

#include "game/app/calibration/tap_series.h"
#include "game/ui/drawing.h"

/// The parts of the tap-along screen. Each fills the area that it is given.
namespace tutti::app {

/// A ring that fills as the taps come. It does not show the beat, which would lead the ear.
/// `flash` is 1 at a tap and fades to 0.
void draw_tap_ring(Canvas& canvas, const Rect& area, const TapSeries& series, float flash);

/// Notes that cross a line on every beat. `beats` is the time, counted in beats.
void draw_falling_notes(Canvas& canvas, const Rect& area, double beats, float flash);

/// The still part of the scatter: its scale in milliseconds.
void draw_scatter_scale(Canvas& canvas, const Rect& area);
/// Every tap, from the top down, and the estimate.
void draw_scatter(Canvas& canvas, const Rect& area, const TapSeries& series);

} // namespace tutti::app
