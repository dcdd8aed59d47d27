#pragma once

#include "game/play/events/event_state.h"
#include "game/playfields/hud/hud_frame.h"

/// What tells the player when to start, and how they are hitting. A `centre` is in the HUD's units.
namespace tutti::playfields {

/// At a `HudLayout::callout_size` of 1, the judgement and the combo each keep within this.
inline constexpr Vec2 callout_extent{200, 64};

/// Lettering that reads on any background.
TextStyle callout(float size, Colour top, Colour bottom, float tracking = 0);
/// The latest judgement that has a word, or null. How a hold ended is the playfield's to show.
const play::Judgement* latest_worded(const play::Snapshot& play);

/// READY, SET or GO in the judgement's place, on a canvas in pixels. The first tick has no picture.
void draw_countdown(Canvas& canvas, const play::CountdownState& countdown, const Look& look,
                    const HudLayout& layout);
/// The latest judgement's word, and whether it was early or late.
void draw_judgement_word(const HudFrame& hud, Vec2 centre);
void draw_combo_count(const HudFrame& hud, Vec2 centre, bool captioned = true);
/// A tick for each recent hit, early to the left, and a pointer at their mean.
void draw_hit_error_bar(Canvas& canvas, const Frame& frame, Vec2 centre);

} // namespace tutti::playfields
