#pragma once

#include "charts/chart.h"
#include "game/games/game.h"

namespace tutti::games::ensemble {

/// How far the interface has given way to the show that follows a successful Ensemble note, from 0 to 1.
/// It is back in full when the show ends, where the next note may be.
float show_share(const charts::Chart& chart, const Frame& frame);

/// Whether hits are filling the Ensemble gauge.
inline bool is_ensemble_time(const charts::Chart& chart, const Frame& frame) {
    return chart.ensemble && frame.now >= chart.ensemble->start && frame.now <= chart.ensemble->note;
}

/// The show's fireworks and confetti, over whatever the background is.
void draw_finale(Canvas& canvas, const Frame& frame, float opacity);

} // namespace tutti::games::ensemble
