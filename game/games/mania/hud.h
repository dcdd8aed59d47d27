#pragma once

#include "game/games/game.h"
#include "game/playfields/columns/layout.h"
#include "game/playfields/hud/hud_frame.h"

namespace tutti::games::mania {

/// The least that the score needs beside the stage, with the pause button, in the HUD's units.
inline constexpr float hud_corner_width = 252;

/// What the judgement and the bar of hit errors need, past the keys.
inline constexpr float judgement_deck_height = 88;
inline constexpr float song_clock_reach = 11;

class SkinHud;
struct SkinFolder;

/// The judgement stands past the keys, in line with the player's gaze, and the combo beside the stage.
/// `scale` is the HUD's.
HudLayout layout_clear_of_notes(Vec2 size, float scale, const columns::Layout& lanes);
/// As osu! has them: in the lanes, at the heights that the skin gives, or else the usual ones.
HudLayout layout_in_lanes(Vec2 size, float scale, const columns::Layout& lanes, const SkinFolder* skin);

/// Score, accuracy and a clock of the song at the top right, life upright beside the stage, and a count of
/// each judgement on its other side. `rim` is how far the stage reaches past its columns, in pixels. `skin`
/// may be null.
void draw_mania_hud(HudFrame& hud, const columns::Layout& lanes, float rim, const SkinHud* skin);
void draw_song_clock(const HudFrame& hud, Vec2 centre);

bool is_holding(const Frame& frame);
/// Of the combo's height, which springs at each judgement.
float combo_stretch(const Frame& frame);
/// A bare number, which is gold while a hold is down.
void draw_bare_combo(const HudFrame& hud, Vec2 centre);

} // namespace tutti::games::mania
