#pragma once

#include "game/app/results/result_card.h"
#include "game/ui/menu_screen.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::app {

struct ResultActions {
    /// Unset where there is nothing to play again.
    std::function<void()> retry;
    std::function<void()> leave;
    /// Moves the chart's notes later by this much song time. Unset where that makes no sense.
    std::function<void(SongTime)> shift_chart;
};

/// How a play went. It closes itself before it retries or leaves.
class ResultsScreen final : public ui::MenuScreen {
public:
    /// With a key colour, it stands on that in place of the stage.
    ResultsScreen(ui::Shell& shell, Report report, ResultActions actions,
                  std::optional<engine::Colour> key_colour);

private:
    void on_enter() override;
    void on_event(const InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, ui::HostTime now) override;

    std::vector<ui::Button> make_buttons();
    void close_and(const std::function<void()>& action);

    Report report_;
    ResultActions actions_;
    std::optional<engine::Colour> key_colour_;
    ui::ButtonRow buttons_;
    ui::HostTime opened_ = ui::HostClock::now();
    engine::Layer still_parts_;
};

} // namespace tutti::app
