#include "game/app/calibration/tap_screen.h"

#include "game/app/calibration/tap_pictures.h"
#include "game/profile/settings/setting.h"
#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"
#include "game/ui/widgets/menu_action.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

constexpr auto wait_for_first_beat = 2 * TapSeries::beat;
/// After the last tap. A player who taps on must not press a button by it.
constexpr auto deaf_after_tapping = 2 * TapSeries::beat;

} // namespace

TapScreen::TapScreen(ui::Shell& shell, profile::Profile& profile, Sense sense)
    : MenuScreen(shell), profile_(profile), sense_(sense) {
    const std::string& device = shell.playback().status().device;
    const std::string key = shell.playback().status().key_in(profile.settings.audio_offsets_ms);
    saved_ = sense == Sense::sight
                 ? "Now " + profile::offset_text(profile.settings.visual_offset_ms)
                 : fmt::format("Now {} on {}", profile::offset_text(profile.settings.audio_offset_ms(key)),
                               device.empty() ? "the default device" : device);
}

void TapScreen::on_enter() {
    begin();
    if (sense_ == Sense::hearing && shell_.playback().status().silent) {
        shell_.notify("There is no sound device to hear the clicks on");
    }
}

void TapScreen::on_leave() {
    shell_.playback().load({});
}

void TapScreen::on_event(const InputEvent& event) {
    const bool is_pointer = event.as<PointerEvent>() != nullptr;
    const bool listens = !tapping_ && event.time > tapped_at_ + deaf_after_tapping;
    if (ui::is_escape(event) || (listens && ui::menu_action(event) == ui::MenuAction::back)) {
        back_out();
        return;
    }
    const bool pressed_a_button = (is_pointer || listens) && buttons_->handle(event);
    if (!pressed_a_button && tapping_ && ui::is_any_press(event)) {
        tap(event.time);
    }
}

void TapScreen::on_step(HostTime now) {
    engine::Playback& playback = shell_.playback();
    if (!tapping_ || sense_ != Sense::hearing) {
        return;
    }
    if (!playback.playing()) {
        // The device was unplugged, and its delay is not the new one's.
        begin();
    }
    for (; next_click_ * TapSeries::beat < playback.time_at(now) + engine::Mixer::schedule_ahead;
         ++next_click_) {
        const ui::Effect click = next_click_ % 4 == 0 ? ui::Effect::metronome_bar : ui::Effect::metronome;
        playback.mixer().schedule_sound(shell_.sounds()[click], next_click_ * TapSeries::beat);
    }
}

void TapScreen::on_draw(Canvas& canvas, HostTime now) {
    const bool by_ear = sense_ == Sense::hearing;
    const ui::PageFrame frame(canvas);
    const auto cue = Rect::between(frame.body.at(0, 0), frame.body.at(0.36F, 1));
    const auto chart = Rect::between({cue.right() + frame.gap, cue.y}, frame.body.at(1, 1));
    const Rect inside = chart.inset((frame.compact ? 14.0F : 24.0F) * frame.scale);
    const Rect reading{inside.x, inside.y, inside.width, (frame.compact ? 92.0F : 110.0F) * frame.scale};
    const auto scatter = Rect::between(reading.at(0, 1), inside.at(1, 1));
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true}, [&] {
        ui::draw_page(canvas, by_ear ? theme::pink : theme::gold, by_ear ? "Audio offset" : "Visual offset",
                      "Any key, button or finger taps");
        canvas.text(saved_, frame.heading.at(1, 0.5F),
                    {.size = 16 * frame.scale,
                     .colour = theme::ink_soft,
                     .align = Align::right,
                     .max_width = frame.heading.width * 0.65F});
        ui::draw_card(canvas, cue);
        ui::draw_card(canvas, chart);
        draw_scatter_scale(canvas, scatter);
    });
    const float flash = 1 - ui::ease_out(ui::seconds_between(tapped_at_, now), 0.3F);
    if (by_ear || !tapping_) {
        draw_tap_ring(canvas, cue, series_, flash);
    } else {
        draw_falling_notes(canvas, cue, std::chrono::duration<double>(now - first_beat_) / TapSeries::beat,
                           flash);
    }
    draw_reading(canvas, reading);
    draw_scatter(canvas, scatter, series_);
    if (buttons_) {
        buttons_->draw(canvas, frame.buttons);
    }
}

void TapScreen::begin() {
    series_ = {};
    tapping_ = true;
    next_click_ = 0;
    first_beat_ = HostClock::now() + wait_for_first_beat;
    buttons_.emplace(shell_, std::vector<ui::Button>{{"Cancel", Key::escape, [this] { close(); }}});
    shell_.playback().load({});
    if (sense_ == Sense::hearing) {
        shell_.playback().set_rate(1);
        shell_.playback().seek(-wait_for_first_beat);
        shell_.playback().play();
    }
}

void TapScreen::tap(HostTime time) {
    const auto seen = std::chrono::round<std::chrono::microseconds>(time - first_beat_);
    if (!series_.add(sense_ == Sense::hearing ? shell_.playback().time_at(time) : seen)) {
        return;
    }
    tapped_at_ = time;
    if (const auto& estimate = series_.estimate(); estimate && series_.complete()) {
        tapping_ = false;
        shell_.playback().load({});
        shell_.chime(ui::Effect::result);
        offer(*estimate);
    }
}

void TapScreen::offer(const TapSeries::Estimate& estimate) {
    const double offset_ms = std::round(estimate.offset_ms);
    const auto save = [this, offset_ms, device = shell_.playback().status().device] {
        profile::Settings& settings = profile_.settings;
        (sense_ == Sense::hearing ? settings.audio_offsets_ms[device] : settings.visual_offset_ms) =
            offset_ms;
        profile_.save(shell_);
        close();
    };
    const ui::Button again{"Again", Key::none, [this] { begin(); }};
    const ui::Button keep{estimate.is_steady ? "Save " + profile::offset_text(offset_ms) : "Save anyway",
                          Key::none, save};
    buttons_.emplace(shell_, std::vector<ui::Button>{{"Cancel", Key::escape, [this] { close(); }},
                                                     estimate.is_steady ? again : keep,
                                                     estimate.is_steady ? keep : again});
    buttons_->select(2);
}

void TapScreen::draw_reading(Canvas& canvas, const Rect& area) const {
    const float scale = ui::Metrics(canvas).scale;
    const auto& estimate = series_.estimate();
    std::string_view advice = sense_ == Sense::hearing
                                  ? "Tap on every click. It helps to close your eyes."
                                  : "Tap as each note crosses the line. There is no sound.";
    if (estimate && !tapping_) {
        advice = estimate->is_steady ? "Steady taps. Hollow ones were left out."
                                     : "Those taps were too uneven to trust. Try again.";
    }
    const Vec2 baseline{area.x, area.y + 40 * scale};
    const float width =
        canvas.text(estimate ? profile::offset_text(estimate->offset_ms) : "Tap along", baseline,
                    {.size = theme::display_size * scale,
                     .font = Font::heavy,
                     .colour = !estimate             ? theme::ink
                               : estimate->is_steady ? theme::gold
                                                     : theme::coral,
                     .anchor = Anchor::baseline});
    if (estimate) {
        canvas.text(fmt::format("± {:.0f} ms", estimate->spread_ms), baseline + Vec2(width + 16 * scale, 0),
                    {.size = 20 * scale, .colour = theme::ink_soft, .anchor = Anchor::baseline});
    }
    canvas.text(advice, baseline + Vec2(0, 32 * scale),
                {.size = 17 * scale, .colour = theme::ink_soft, .max_width = area.width});
}

} // namespace tutti::app
