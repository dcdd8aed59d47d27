#pragma once

#include "game/app/select/art_cache.h"
#include "game/app/select/button_painter.h"
#include "game/app/select/records.h"
#include "game/app/select/select_layout.h"

#include <span>
#include <string>
#include <vector>

/// The left of song select: all about the chosen song and chart, or the chosen pack. Lengths are in units.
namespace tutti::app {

struct SongFacts {
    /// Null unless a song is chosen.
    const library::SongEntry* song = nullptr;
    std::size_t chart_index = 0;
    /// The chart's best, and then its latest.
    std::vector<profile::SavedScore> scores;
    bool has_best = false;
    bool are_scores_read = true;
    /// The options that are not the usual ones.
    std::string options;
    bool has_music = true;
    bool has_video = false;
    bool is_fetching = false;
};

/// Each is null if there is none, or none yet.
struct SongArt {
    const engine::Texture* cover = nullptr;
    const engine::Texture* cd_title = nullptr;
    /// Of a pack's first songs.
    std::array<const engine::Texture*, 8> thumbnails{};

    bool operator==(const SongArt&) const = default;
};

/// Where the panel shows the song's cover, and its video over that.
Rect cover_area(const SelectLayout& layout, const SongFacts& facts);
/// The panel leaves this free for the CD title, which moves.
Rect cd_title_area(const SelectLayout& layout);

/// The jacket and the title.
void draw_song_hero(Canvas& canvas, const SelectLayout& layout, const SongFacts& facts, const SongArt& art);
/// What is below them: the charts, the chosen one's figures and graphs, and its scores.
void draw_chart_panel(const ButtonPainter& painter, const SelectLayout& layout, const SongFacts& facts,
                      const Records& records);

/// How many of a pack's songs have each `play::Lamp` as their best.
using LampCounts = std::array<std::size_t, 5>;
void draw_pack_panel(const ButtonPainter& painter, const SelectLayout& layout,
                     std::span<const library::SongEntry* const> songs, const LampCounts& lamps,
                     const SongArt& art);

} // namespace tutti::app
