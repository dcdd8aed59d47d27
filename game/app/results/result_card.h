#pragma once

#include "engine/graphics/canvas.h"
#include "game/profile/scores/score_store.h"
#include "game/stage/play_setup.h"

/// The parts of the results screen. Each fills the area that it is given.
namespace tutti::app {

/// A finished play, and how it stands against earlier ones.
struct Report {
    stage::PlaySetup setup;
    play::Result result;
    std::optional<profile::PersonalBest> previous_best;
    bool is_new_best = false;
    bool is_unsaved = false;
};

engine::Colour grade_colour(std::string_view grade);

void draw_result_heading(engine::Canvas& canvas, const engine::Rect& area, const Report& report);
/// Grade, accuracy and score. `shown` runs from 0 to 1 as they count up.
void draw_result_summary(engine::Canvas& canvas, const engine::Rect& area, const Report& report, float shown);
void draw_result_judgements(engine::Canvas& canvas, const engine::Rect& area, const play::Result& result);

} // namespace tutti::app
