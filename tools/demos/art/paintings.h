#pragma once

#include "tools/demos/art/canvas.h"

namespace tutti::demos {

Light star_trails(double x, double y);
Light comet_tail(double x, double y);
Light lanterns_on_water(double x, double y);
/// Ripples from two singers, meeting.
Light two_voices(double x, double y);
/// The three pieces of a stage: a sky, a floor five times as wide as high, and a beam half as wide as high.
Light lantern_bay(double x, double y);
Light deck_boards(double x, double y);
Light light_beam(double x, double y);
Light neon_horizon(double x, double y);
/// The same horizon at sunset, with mountains at the sides.
Light neon_valley(double x, double y);
Light neon_tunnel(double x, double y);
/// Streaks of light that fall into rings on dark water, before a blurred town.
Light falling_glass(double x, double y);

} // namespace tutti::demos
