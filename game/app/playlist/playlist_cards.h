#pragma once

#include "game/app/playlist/play_order.h"
#include "game/app/playlist/prepared_song.h"
#include "game/app/results/result_card.h"

/// What a playlist shows between songs. Each card is opaque, so that it keys out cleanly.
namespace tutti::app {

/// `jacket` may be empty.
void draw_title_card(engine::Canvas& canvas, const PreparedSong& song, const PlayOrder::Turn& turn,
                     const engine::Texture& jacket);

void draw_loading(engine::Canvas& canvas);

/// The still parts of the short result.
void draw_short_result(engine::Canvas& canvas, const Report& report);
/// Where its grade and score count up.
engine::Rect short_result_summary_area(engine::Vec2 screen);

} // namespace tutti::app
