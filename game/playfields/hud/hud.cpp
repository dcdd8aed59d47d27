#include "game/playfields/hud/hud.h"

#include "charts/song.h"
#include "engine/base/text.h"
#include "engine/graphics/canvas.h"
#include "game/playfields/hud/ensemble_show.h"
#include "game/playfields/hud/feedback.h"
#include "game/ui/figures.h"
#include "game/ui/theme.h"

namespace tutti::playfields {
namespace {

std::string difficulty_text(const charts::Chart& chart) {
    std::string text = to_upper(chart.difficulty);
    if (chart.level > 0) {
        text += (text.empty() ? "" : " ") + ui::level_words(chart.level);
    }
    return text;
}

void draw_progress(Canvas& canvas, float screen_width, float progress) {
    constexpr float thickness = 4;
    const Rect track{-thickness, -thickness, screen_width + 2 * thickness, 2 * thickness};
    canvas.fill(track, theme::dusk);
    const float done = std::clamp(progress, 0.0F, 1.0F);
    canvas.box({track.x, track.y, thickness + screen_width * done, track.height}, thickness,
               {.fill = theme::violet,
                .fill_to = mix(theme::violet, theme::cyan, 0.5F + done),
                .gradient = engine::Gradient::across});
}

} // namespace

Hud::Hud(const charts::Song& song, const charts::Chart& chart, const play::RuleSet& rules)
    : chart_(&chart), rules_(rules), song_{song.title, difficulty_text(chart), chart.tier} {}

void Hud::draw_callouts(Canvas& canvas, const Frame& frame, const HudLayout& layout) const {
    if (frame.look.hud == HudMode::off) {
        return;
    }
    const float scale = theme::scale_of(frame.size) * layout.callout_size;
    const auto scaled = canvas.transform({.zoom = scale});
    const auto faded = canvas.opacity(1 - show_share(*chart_, frame));
    draw_combo(canvas, frame, layout.combo / scale);
    draw_judgement(canvas, frame, layout.judgement / scale, rules_);
}

void Hud::draw_panels(Canvas& canvas, const Frame& frame, const HudLayout& layout, float progress) const {
    constexpr float margin = 12;
    constexpr float score_width = 264;
    constexpr float gauges_width = 212;
    constexpr float pause_button_width = 60;

    const float scale = theme::scale_of(frame.size);
    const Vec2 screen = frame.size / scale;
    const auto scaled = canvas.transform({.zoom = scale});
    const auto faded = canvas.opacity(1 - show_share(*chart_, frame));
    const bool low = layout.panels_at_bottom;
    PanelStack left(margin, score_width, screen.y, low);
    PanelStack right(screen.x - gauges_width - (low ? margin : pause_button_width), gauges_width, screen.y,
                     low);

    if (frame.look.hud == HudMode::full) {
        draw_progress(canvas, screen.x, progress);
        draw_score_panel(canvas, frame, left, song_);
        if (!layout.own_life_bar) {
            draw_life_panel(canvas, frame, right, rules_);
        }
        draw_extra_panels(canvas, frame, right, *chart_);
        if (frame.look.hit_error_bar) {
            draw_hit_error_bar(canvas, frame, layout.hit_error_bar / scale);
        }
        draw_caption(canvas, frame, right);
    }
    if (frame.look.key_display) {
        PanelStack bottom_left = low ? left : PanelStack(margin, score_width, screen.y, true);
        draw_key_display(canvas, frame, bottom_left, chart_->lanes);
    }
}

} // namespace tutti::playfields
