#pragma once

#include "engine/graphics/canvas.h"
#include "game/library/songs/song_entry.h"

/// Small pictures of a song or a chart. Lengths are in pixels of a 720-high screen.
namespace tutti::app {

/// The file that stands for the song: its jacket, banner or background. Empty if it has none.
std::string_view cover_of(const library::SongEntry& song);

/// A cover for a song that has none: its initial, in a halo made of its notes.
void draw_song_tile(engine::Canvas& canvas, const engine::Rect& area, const library::SongEntry& song);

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
