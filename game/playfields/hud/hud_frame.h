#pragma once

#include "charts/chart.h"
#include "engine/graphics/canvas.h"
#include "game/play/rules/rule_set.h"
#include "game/playfields/playfield.h"
#include "game/ui/theme.h"

#include <algorithm>
#include <string>

namespace tutti::playfields {

/// No text of a HUD is smaller, in its units.
inline constexpr float hud_text_size = 15;

/// Pixels to a unit of the HUD. On a phone it shrinks less than the playfield does, which keeps its text at
/// 12 points. The screen is never less than 960 by 375 units, which is what practice leaves of a phone.
inline float hud_scale(Vec2 screen, const Look& look) {
    const float readable = 12 * look.pixel_density / hud_text_size;
    return std::max(theme::scale_of(screen), std::min({readable, screen.x / 960, screen.y / 375}));
}

struct SongCaption {
    std::string title;
    std::string difficulty;
    charts::Tier tier = charts::Tier::normal;
};

/// One corner of the screen, which stacks rows away from its edge.
class PanelStack {
public:
    /// `edge` is the side that its rows keep to, as `align` says.
    PanelStack(float edge, Align align, float screen_height, bool at_bottom)
        : edge_(edge), align_(align), screen_height_(screen_height), at_bottom_(at_bottom) {}

    Rect take(float width, float height) {
        constexpr float spacing = 4;
        const float top = at_bottom_ ? screen_height_ - used_ - height : used_;
        used_ += height + spacing;
        return {align_ == Align::right ? edge_ - width : edge_, top, width, height};
    }

private:
    float edge_;
    Align align_;
    float screen_height_;
    bool at_bottom_;
    float used_ = 12;
};

/// One frame of the interface: what it draws on, and from. The canvas is in the HUD's units.
struct HudFrame {
    Canvas& canvas;
    const Frame& frame;
    const play::RuleSet& rules;
    const SongCaption& song;
    const HudLayout& layout;
    /// As `hud_scale`, and the screen in units.
    float scale = 1;
    Vec2 screen{};
    /// Through the song, from 0 to 1.
    float progress = 0;
    /// The right one is clear of the pause button. The shared rows go after those that a game takes.
    PanelStack left;
    PanelStack right;

    const play::Tally& tally() const { return frame.play.tally; }
};

} // namespace tutti::playfields
