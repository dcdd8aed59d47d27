#pragma once

#include "engine/graphics/canvas.h"
#include "game/play/result.h"

namespace tutti::app {

/// How early or late the hits were, with the counts of each.
void draw_error_histogram(engine::Canvas& canvas, const engine::Rect& area, const play::Timing& timing);

/// Life, timing error and misses from the first note to the last.
void draw_history(engine::Canvas& canvas, const engine::Rect& area, std::span<const play::Stretch> history);

} // namespace tutti::app
