#pragma once

#include "charts/chart.h"
#include "game/play/rules/rule_set.h"
#include "game/playfields/playfield.h"

/// The corner panels. They draw in pixels of a 720-high screen.
namespace tutti::playfields {

struct SongCaption {
    std::string title;
    std::string difficulty;
    charts::Tier tier = charts::Tier::normal;
};

/// One corner of the screen, which stacks rows away from its edge.
class PanelStack {
public:
    PanelStack(float left, float width, float screen_height, bool at_bottom)
        : left_(left), width_(width), screen_height_(screen_height), at_bottom_(at_bottom) {}

    Rect take(float height) {
        constexpr float spacing = 4;
        const float top = at_bottom_ ? screen_height_ - used_ - height : used_;
        used_ += height + spacing;
        return {left_, top, width_, height};
    }

private:
    float left_;
    float width_;
    float screen_height_;
    bool at_bottom_;
    float used_ = 12;
};

/// Difficulty, title, score, accuracy and, in a game with ranks, the way to the next.
void draw_score_panel(Canvas& canvas, const Frame& frame, PanelStack& stack, const SongCaption& song);
/// Life, or the gauge that the rules have in its place.
void draw_life_panel(Canvas& canvas, const Frame& frame, PanelStack& stack, const play::RuleSet& rules);
/// A row for each that applies now: the EX score, the Ensemble gauge, the active skill.
void draw_extra_panels(Canvas& canvas, const Frame& frame, PanelStack& stack, const charts::Chart& chart);
/// `Look::caption`, if there is one.
void draw_caption(Canvas& canvas, const Frame& frame, PanelStack& stack);
void draw_key_display(Canvas& canvas, const Frame& frame, PanelStack& stack, const charts::Lanes& lanes);

} // namespace tutti::playfields
