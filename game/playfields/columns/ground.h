#pragma once

#include "game/playfields/columns/field.h"

/// Parts for `NoteSkin::draw_ground`.
namespace tutti::playfields::columns {

/// The dark band behind a track, between two rails that pulse on the beat. It is wider than the lanes by
/// `margin` pitches, and `opacity` is that of the usual underlay. Left out under a key colour.
void draw_band(const Field& field, const Track& track, float margin, float opacity);

/// The same band with no rails.
void draw_underlay(const Field& field, const Track& track, float margin, float opacity);

/// A hairline from the top of the screen to its bottom. Left out under a key colour.
void draw_divider(Canvas& canvas, const Frame& frame, float x, Colour colour);

/// A line across the track at the start of each bar, up to the last note. `weight` is its thickness on a
/// screen 720 high.
void draw_bar_lines(const Field& field, const Track& track, Colour colour, float weight = 2);

} // namespace tutti::playfields::columns
