#pragma once

#include "game/profile/scores/score_store.h"
#include "game/stage/play_setup.h"
#include "game/ui/drawing.h"

/// The parts of the results screen. Each fills the area that it is given.
namespace tutti::app {

/// A finished play, and how it stands against earlier ones.
struct Report {
    stage::PlaySetup setup;
    play::Result result;
    std::optional<profile::PersonalBest> previous_best;
    bool is_new_best = false;
    bool is_unsaved = false;
    /// Of a saved score that is opened again, as `SavedScore::date`; else empty.
    std::string date;
};

Colour grade_colour(std::string_view grade);
Colour lamp_colour(play::Lamp lamp);
/// `FULL COMBO`; empty for no lamp.
std::string_view lamp_words(play::Lamp lamp);

void draw_result_heading(Canvas& canvas, const Rect& area, const Report& report);
/// Grade, accuracy and score. `shown` runs from 0 to 1 as they count up.
void draw_result_summary(Canvas& canvas, const Rect& area, const Report& report, float shown);
void draw_result_judgements(Canvas& canvas, const Rect& area, const play::Result& result);

/// How early or late the hits were, with the counts of each.
void draw_error_histogram(Canvas& canvas, const Rect& area, const play::Timing& timing);

/// Life, timing error and misses from the first note to the last.
void draw_history(Canvas& canvas, const Rect& area, std::span<const play::Stretch> history);

} // namespace tutti::app
