#pragma once

#include "game/games/game.h"

namespace tutti::games::dance {

extern const Game game;

/// Arrows, panels or bars that rise to a row of receptors. The chart must outlive it.
std::unique_ptr<Playfield> make_dance_playfield(const charts::Song& song, const charts::Chart& chart,
                                                const Playfield* before);
/// The usual speed brings the chart's main tempo near one that is comfortable to read.
SpeedRange dance_speeds(const charts::Chart& chart);

} // namespace tutti::games::dance
