#pragma once

#include "engine/graphics/canvas.h"
#include "game/library/songs/song_entry.h"
#include "game/play/result.h"

/// Small pictures of a song or a chart. Lengths are in units.
namespace tutti::app {

/// The file that stands for the song: its jacket, banner or background. Empty if it has none.
std::string_view cover_of(const library::SongEntry& song);

/// The picture, or a stand-in if it is null.
void draw_cover(engine::Canvas& canvas, const engine::Rect& area, const library::SongEntry& song,
                const engine::Texture* picture);

/// A cross, a tick, a diamond or a star, so that no lamp is told by its colour alone.
void draw_lamp(engine::Canvas& canvas, engine::Vec2 centre, float size, play::Lamp lamp);

/// How far a CD title has spun, from 0 to 1, so long after its song was chosen. It rests at 0 between turns.
float cd_title_turn(std::chrono::duration<double> age);
/// Spun about its upright axis. Its back is mirrored and dark.
void draw_cd_title(engine::Canvas& canvas, const engine::Rect& area, const engine::Texture& picture,
                   float turn);

/// Notes a second, from the start of the chart to its end.
void draw_density(engine::Canvas& canvas, const engine::Rect& area, const library::ChartEntry& chart);
void draw_radar(engine::Canvas& canvas, const engine::Rect& area, const library::ChartEntry& chart);

/// A word on a small plate, from `left`, the middle of its left edge. Returns its width.
float draw_tag(engine::Canvas& canvas, engine::Vec2 left, std::string_view word, engine::Colour colour);

} // namespace tutti::app
