#pragma once

#include "engine/graphics/layer.h"
#include "game/screens/app/menu_screen.h"
#include "game/screens/calibration/tap_series.h"
#include "game/screens/profile.h"
#include "game/screens/widgets/button_row.h"

namespace tutti::screens {

/// Hearing gives the audio offset of the open device, and sight the visual offset.
enum class Sense : bool { hearing, sight };

/// Measures an offset from taps to a beat that is only heard, or only seen, and offers to save it.
/// It takes over the playback, so whatever was playing must be started again.
class TapScreen final : public MenuScreen {
public:
    TapScreen(App& app, Profile& profile, Sense sense);

    Pace pace(HostTime now) const override { return tapping_ ? Pace::playing : MenuScreen::pace(now); }

private:
    void on_enter() override;
    void on_leave() override;
    void on_event(const engine::InputEvent& event) override;
    void on_step(HostTime now) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    void begin();
    void tap(HostTime time);
    void offer(double offset_ms);
    void draw_reading(engine::Canvas& canvas, const engine::Rect& area) const;

    App& app_;
    Profile& profile_;
    Sense sense_;
    /// The offset that is saved, in words.
    std::string saved_;
    std::atomic<bool> tapping_ = true;
    TapSeries series_;
    std::int64_t next_click_ = 0;
    /// Of the beat that is seen.
    HostTime first_beat_{};
    HostTime tapped_at_{};
    std::optional<ButtonRow> buttons_;
    engine::Layer still_parts_;
};

} // namespace tutti::screens
