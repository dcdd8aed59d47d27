#pragma once

#include "engine/graphics/layer.h"
#include "game/app/calibration/tap_series.h"
#include "game/profile/profile.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::app {

/// Hearing gives the audio offset of the open device, and sight the visual offset.
enum class Sense : bool { hearing, sight };

/// Measures an offset from taps to a beat that is only heard, or only seen, and offers to save it.
/// It takes over the playback, so whatever was playing must be started again.
class TapScreen final : public ui::MenuScreen {
public:
    TapScreen(ui::Shell& shell, profile::Profile& profile, Sense sense);

    ui::Pace pace(HostTime now) const override {
        return tapping_ ? ui::Pace::playing : ui::MenuScreen::pace(now);
    }

private:
    void on_enter() override;
    void on_leave() override;
    void on_event(const InputEvent& event) override;
    void on_step(HostTime now) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void begin();
    void tap(HostTime time);
    void offer(const TapSeries::Estimate& estimate);
    void draw_reading(engine::Canvas& canvas, const engine::Rect& area) const;

    profile::Profile& profile_;
    Sense sense_;
    /// The offset that is saved, in words.
    std::string saved_;
    std::atomic<bool> tapping_ = true;
    TapSeries series_;
    std::int64_t next_click_ = 0;
    /// Of the beat that is seen.
    HostTime first_beat_{};
    HostTime tapped_at_{};
    std::optional<ui::ButtonRow> buttons_;
    engine::Layer still_parts_;
};

} // namespace tutti::app
