#pragma once

#include "game/playfields/idol/note_art.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::ensemble {

inline constexpr playfields::SpeedRange speeds{.usual = 7, .lowest = 1, .highest = 20, .step = 0.1};

/// Round notes that fall onto a wide arc.
std::unique_ptr<playfields::Playfield> make_playfield(const charts::Song& song, const charts::Chart& chart,
                                                      const playfields::Playfield* before);
void paint_note(engine::Canvas& canvas, const playfields::NoteArt& art);
/// A stadium: light towers, lasers and a round floor.
playfields::Scenery arena();

} // namespace tutti::games::ensemble
