#pragma once

#include "game/games/game.h"

namespace tutti::games::funkin {

extern const Game game;

/// Strumlines over a stage with singers. It reads and decodes the art of the song's mod, if it has one.
std::unique_ptr<Playfield> make_funkin_playfield(const charts::Song& song, const charts::Chart& chart,
                                                 const Playfield* before);

} // namespace tutti::games::funkin
