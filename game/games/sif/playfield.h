#pragma once

#include "game/playfields/idol/note_art.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::sif {

inline constexpr playfields::SpeedRange speeds{.usual = 8, .lowest = 1, .highest = 11, .step = 0.5};

/// Rings that fly out to a half circle of medallions.
std::unique_ptr<playfields::Playfield> make_playfield(const charts::Song& song, const charts::Chart& chart,
                                                      const playfields::Playfield* before);
void paint_note(engine::Canvas& canvas, const playfields::NoteArt& art);
/// An open-air night: stars, an arch of bulbs and a sea of glow sticks.
playfields::Scenery starlit_stage();

} // namespace tutti::games::sif
