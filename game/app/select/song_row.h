#pragma once

#include "game/library/songs/song_entry.h"
#include "game/ui/drawing.h"

namespace tutti::app {

struct SongRow {
    /// In pixels of a 720-high screen.
    static constexpr float height = 68;

    const library::SongEntry& song;
    /// Null for a generated tile.
    const engine::Texture* thumbnail = nullptr;
    bool is_chosen = false;
    bool is_hovered = false;
    bool is_favourite = false;
    bool has_music = true;
};

void draw_song_row(Canvas& canvas, const Rect& area, const SongRow& row);

/// What a row of a list stands on while it is chosen or pointed at.
void draw_row_plate(Canvas& canvas, const Rect& area, bool is_chosen, bool is_hovered);

} // namespace tutti::app
