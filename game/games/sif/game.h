#pragma once

#include "game/games/game.h"
#include "game/playfields/hud/hud_frame.h"
#include "game/playfields/idol/note_art.h"
#include "game/playfields/idol/scenery/scenery.h"

namespace tutti::games::sif {

extern const Game game;

enum class NoteShape : std::uint8_t { ring, disc, tile };
inline constexpr std::array<std::string_view, 3> note_shape_names{"ring", "disc", "tile"};

inline constexpr SpeedRange speeds{.usual = 8, .lowest = 1, .highest = 11, .step = 0.5};

/// Rings that fly out to a half circle of medallions.
std::unique_ptr<Playfield> make_playfield(const charts::Song& song, const charts::Chart& chart,
                                          const Playfield* before);
/// The score gauge and stamina.
void draw_gauges(HudFrame& hud);
void paint_note(Canvas& canvas, const NoteArt& art);
/// One of nine round emblems, each in its own colour; numbers past eight repeat. It is meant for a Layer.
void draw_medallion(Canvas& canvas, const Spot& spot, std::size_t number);
/// An open-air night: stars, an arch of bulbs and a sea of glow sticks.
extern const Scenery starlit_stage;
/// The three who dance there, on a floor at this height of the stage.
extern const std::array<Persona, 3> trio;
void draw_trio(const StageFrame& stage, float floor);

} // namespace tutti::games::sif
