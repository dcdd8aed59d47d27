#pragma once

#include "game/games/game.h"

namespace tutti::games::mania {

extern const Game game;

/// As osu! counts scroll speed.
inline constexpr SpeedRange speeds{.usual = 16, .lowest = 1, .highest = 40, .step = 1};

/// Notes that fall down flat columns to a line. The chart must outlive it.
std::unique_ptr<Playfield> make_playfield(const charts::Song& song, const charts::Chart& chart,
                                          const Playfield* before);

} // namespace tutti::games::mania
