#pragma once

#include "game/games/game.h"
#include "game/playfields/hud/hud_frame.h"
#include "game/playfields/idol/note_art.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::bandori {

extern const Game game;

enum class NoteShape : std::uint8_t { slab, gem, disc };
inline constexpr std::array<std::string_view, 3> note_shape_names{"slab", "gem", "disc"};

inline constexpr SpeedRange speeds{.usual = 9, .lowest = 1, .highest = 12, .step = 0.1};

/// Wide notes on a highway that runs to the horizon.
std::unique_ptr<Playfield> make_playfield(const charts::Song& song, const charts::Chart& chart,
                                          const Playfield* before);
/// The score bar with its rank marks, and life.
void draw_gauges(HudFrame& hud);
void paint_note(Canvas& canvas, const NoteArt& art);
/// A rock club: walls of level meters, a band on speaker stacks and a close crowd.
extern const Scenery live_house;

} // namespace tutti::games::bandori
