#pragma once

#include "game/games/game.h"
#include "game/playfields/idol/note_art.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::ensemble {

extern const Game game;

enum class NoteShape : std::uint8_t { orb, gem, bar };
inline constexpr std::array<std::string_view, 3> note_shape_names{"orb", "gem", "bar"};

inline constexpr SpeedRange speeds{.usual = 7, .lowest = 1, .highest = 20, .step = 0.1};

/// Round notes that fall onto a wide arc.
std::unique_ptr<Playfield> make_playfield(const charts::Song& song, const charts::Chart& chart,
                                          const Playfield* before);
void paint_note(Canvas& canvas, const NoteArt& art);
/// A stadium: light towers, lasers and a round floor.
extern const Scenery arena;

} // namespace tutti::games::ensemble
