#pragma once

#include "game/app/results/result_picture.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::app {

struct ResultActions {
    /// Unset where there is nothing to play again.
    std::function<void()> retry;
    std::function<void()> leave;
    /// Moves the chart's notes later by this much song time. Unset where that makes no sense.
    std::function<void(SongTime)> shift_chart;
    /// Opens a screen on top. Unset where no clip can be made.
    std::function<void()> clip;
};

/// How a play went. It closes itself before it retries or leaves.
class ResultsScreen final : public ui::MenuScreen {
public:
    /// It follows the look's key colour and reduced motion.
    ResultsScreen(ui::Shell& shell, Report report, ResultActions actions, const playfields::Look& look);

    const Report& report() const { return report_; }

private:
    void on_enter() override;
    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    std::vector<ui::Button> make_buttons();
    void close_and(const std::function<void()>& action);

    Report report_;
    ResultActions actions_;
    ui::ButtonRow buttons_;
    CountUp count_;
    bool has_chimed_ = false;
    SongSleeve sleeve_;
    ResultPicture picture_;
};

} // namespace tutti::app
