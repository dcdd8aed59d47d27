#pragma once

#include "game/games/dance/layout.h"

namespace tutti::playfields::dance {

/// The dark band that a track's notes run on. Left out under a key colour.
void draw_runway(engine::Canvas& canvas, const Frame& frame, const Pad& pad, const Track& track);

/// A line across the track at the start of each bar, up to the last note.
void draw_bar_lines(engine::Canvas& canvas, const Frame& frame, const charts::Chart& chart,
                    const Track& track, const VisibleNotes& notes);

} // namespace tutti::playfields::dance
