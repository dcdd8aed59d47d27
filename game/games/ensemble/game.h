#pragma once

#include "game/games/game.h"
#include "game/playfields/hud/hud_frame.h"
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
/// The score with its ranks, the voltage, and the gauge of Ensemble time.
void draw_gauges(HudFrame& hud, const charts::Chart& chart);
void paint_note(Canvas& canvas, const NoteArt& art);
/// A stadium: light towers, lasers and a round floor.
extern const Scenery arena;
/// The five who dance there, on a floor at this height of the stage.
extern const std::array<Persona, 5> unit_members;
void draw_unit(const StageFrame& stage, float floor);

} // namespace tutti::games::ensemble
