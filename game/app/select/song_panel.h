#pragma once

#include "game/app/select/select_page.h"

namespace tutti::app {

/// Each is null if there is none, or none yet.
struct SongArt {
    const engine::Texture* cover = nullptr;
    const engine::Texture* cd_title = nullptr;

    bool operator==(const SongArt&) const = default;
};

/// Where the panel shows the song's cover, and its video over that.
engine::Rect cover_area(const engine::Rect& panel, const SongFacts& facts);
/// The panel leaves this free for the CD title, which moves.
engine::Rect cd_title_area(const engine::Rect& panel);

/// All about the chosen song and chart, which there must be.
void draw_song_panel(const ButtonPainter& painter, const engine::Rect& panel, const SongFacts& facts,
                     const SongArt& art);

} // namespace tutti::app
