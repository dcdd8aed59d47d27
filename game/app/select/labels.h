#pragma once

#include "engine/graphics/colour.h"
#include "game/games/games.h"
#include "game/library/songs/song_entry.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"

/// The words and colours that stand for songs and charts.
namespace tutti::app {

inline const games::Game& game_of(const library::SongEntry& song) {
    return games::game_of(song.rules());
}

/// Meter 99 is `??`, and no level is a dash.
playfields::ShortText level_text(const library::ChartEntry& chart);
/// By its SP, DP or CO-OP badge, else by its difficulty.
engine::Colour chart_colour(const library::ChartEntry& chart);
engine::Colour badge_colour(std::string_view badge);

/// The song's own colour, made bright enough for a dark stage, else one that follows from its title.
engine::Colour song_colour(const library::SongEntry& song);
/// The first letter, with its marks.
std::string_view initial_of(std::string_view text);

} // namespace tutti::app
