#pragma once

#include "game/app/results/report.h"
#include "game/ui/metrics.h"

#include <span>

/// The parts of the results. Each fills the area that it is given, in units; see `ui::Metrics`.
namespace tutti::app {

Colour grade_colour(std::string_view grade);
Colour lamp_colour(play::Lamp lamp);
/// `FULL COMBO`; empty for no lamp.
std::string_view lamp_words(play::Lamp lamp);

/// The results come in one after another: judgements, score, grade, and how it stands.
inline constexpr std::chrono::milliseconds count_up_length{2000};

/// `seconds` are since the results opened.
void draw_result_judgements(Canvas& canvas, const Rect& area, const play::Result& result, float seconds);
/// With the game's rank, if it has one, and the gain on the best.
void draw_result_score(Canvas& canvas, const Rect& area, const Report& report, float seconds);
/// Grade, accuracy and lamp.
void draw_result_medal(Canvas& canvas, const Rect& area, const play::Result& result, float seconds);

/// Side by side, each under its name.
void draw_figures(Canvas& canvas, const Rect& area, std::span<const Figure> figures);

/// How early or late the hits were, with the counts of each.
void draw_error_histogram(Canvas& canvas, const Rect& area, const play::Timing& timing);

enum class Captions : bool { none, shown };

/// Life, timing error and misses from the first note to the last.
void draw_history(Canvas& canvas, const Rect& area, const play::Result& result,
                  Captions captions = Captions::shown);

} // namespace tutti::app
