#pragma once

#include "game/app/select/records.h"
#include "game/ui/drawing.h"

#include <string_view>

/// The rows of song select's list. Lengths are in units.
namespace tutti::app {

inline constexpr float list_row_height = 68;

struct RowLight {
    Colour colour;
    /// From 0 to 1, as the choice arrives.
    float chosen = 0;
    bool is_hovered = false;
};

struct SongRow {
    const library::SongEntry& song;
    /// The chart that it would open on, whose grade and lamp it shows.
    std::size_t chart_index = 0;
    /// Null for a stand-in.
    const engine::Texture* thumbnail = nullptr;
    bool is_favourite = false;
    bool has_music = true;
};

void draw_song_row(Canvas& canvas, const Rect& area, const RowLight& light, const SongRow& row,
                   const Records& records);
void draw_pack_header(Canvas& canvas, const Rect& area, const RowLight& light, std::string_view pack,
                      std::size_t songs, bool is_folded);

/// What a row of a list stands on.
void draw_row_plate(Canvas& canvas, const Rect& area, const RowLight& light);

} // namespace tutti::app
