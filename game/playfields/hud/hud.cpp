#include "game/playfields/hud/hud.h"

#include "charts/song.h"
#include "engine/base/text.h"
#include "engine/graphics/canvas.h"
#include "game/play/events/event_state.h"
#include "game/playfields/hud/celebration.h"
#include "game/playfields/hud/feedback.h"
#include "game/playfields/hud/panels.h"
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

HudFrame Hud::frame_for(Canvas& canvas, const Frame& frame, const HudLayout& layout, float progress) const {
    constexpr float margin = 12;
    constexpr float pause_button_width = 64;
    const float scale = hud_scale(frame.size, frame.look);
    const Vec2 screen = frame.size / scale;
    const bool low = layout.panels_at_bottom;
    return {canvas,
            frame,
            rules_,
            song_,
            layout,
            scale,
            screen,
            progress,
            PanelStack(margin, Align::left, screen.y, low),
            PanelStack(screen.x - (low ? margin : pause_button_width), Align::right, screen.y, low)};
}

void Hud::draw(Canvas& canvas, const Frame& frame, const Frame& lively, Playfield& playfield,
               float progress) const {
    const Look& look = frame.look;
    const HudLayout layout = playfield.hud_layout(frame.size, look);
    HudFrame hud = frame_for(canvas, frame, layout, progress);
    if (frame.events.countdown) {
        draw_countdown(canvas, *frame.events.countdown, look, layout);
    }
    const auto scaled = canvas.transform({.zoom = hud.scale});
    {
        const auto faded = canvas.opacity(playfield.hud_opacity(frame));
        if (look.hud == HudMode::full) {
            draw_progress(canvas, hud.screen.x, progress);
            playfield.draw_hud(hud);
            draw_extra_panels(hud);
            if (look.hit_error_bar) {
                draw_hit_error_bar(canvas, frame, layout.hit_error_bar / hud.scale);
            }
        }
        if (look.key_display) {
            draw_key_display(hud, chart_->lanes);
        }
        if (look.hud != HudMode::off) {
            // The judgement word still shows when all else is calm.
            const HudFrame callouts = frame_for(canvas, lively, layout, progress);
            playfield.draw_combo(callouts, layout.combo / hud.scale);
            if (!frame.events.countdown || frame.events.countdown->step < 1) {
                playfield.draw_judgement(callouts, layout.judgement / hud.scale);
            }
        }
    }
    if (look.hud != HudMode::off) {
        draw_celebration(hud);
    }
}

} // namespace tutti::playfields
