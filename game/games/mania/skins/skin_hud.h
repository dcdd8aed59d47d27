#pragma once

#include "game/games/mania/skins/skin_font.h"
#include "game/playfields/hud/hud_frame.h"

#include <array>

namespace tutti::games::mania {

/// The parts of the HUD that a player's skin may have pictures for. Each returns false, and draws nothing, if
/// it has none.
class SkinHud {
public:
    /// Both must outlive it.
    SkinHud(const SkinFolder& skin, SkinPictures& pictures);

    bool draw_judgement(const HudFrame& hud, const play::Judgement& judged, Vec2 centre) const;
    bool draw_combo(const HudFrame& hud, Vec2 centre) const;
    /// With the accuracy, in the right corner and no wider than `width`.
    bool draw_score(HudFrame& hud, float width) const;
    /// Upright, on the bottom of the screen.
    bool draw_life(const HudFrame& hud, float left) const;

private:
    SkinFont score_font_;
    SkinFont combo_font_;
    Colour holding_colour_;
    /// From the best to a miss.
    std::array<const Sprite*, 6> judgements_{};
    const Sprite* life_frame_;
    const Sprite* life_level_;
    /// Of the level in its frame, before both are turned upright.
    Vec2 life_inset_;
};

} // namespace tutti::games::mania
