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

/// The song's own colour, made bright enough for a dark stage, else its game's.
engine::Colour song_colour(const library::SongEntry& song);

/// `5m ago`, or the day of a `SavedScore::date` that is a month old.
std::string age_words(std::string_view date, std::chrono::system_clock::time_point now);

} // namespace tutti::app
