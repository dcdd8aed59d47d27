#pragma once

#include "game/play/rules/rule_set.h"
#include "game/playfields/playfield.h"

/// What tells the player how they are hitting. Each draws around `centre`, in pixels of a 720-high screen.
namespace tutti::playfields {

/// The latest judgement's word, and whether it was early or late.
void draw_judgement(Canvas& canvas, const Frame& frame, Vec2 centre, const play::RuleSet& rules);
void draw_combo(Canvas& canvas, const Frame& frame, Vec2 centre);
/// A tick for each recent hit, early to the left, and a pointer at their mean.
void draw_hit_error_bar(Canvas& canvas, const Frame& frame, Vec2 centre);

} // namespace tutti::playfields
