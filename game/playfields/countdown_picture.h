#pragma once

#include "game/play/events/event_state.h"
#include "game/playfields/look.h"

namespace tutti::playfields {

/// READY, SET or GO in the middle of the screen. The first tick has no picture.
void draw_countdown(Canvas& canvas, const play::CountdownState& countdown, const Look& look);

} // namespace tutti::playfields
