#pragma once

#include "game/screens/app/menu_screen.h"
#include "game/screens/results/result_card.h"
#include "game/screens/widgets/button_row.h"

namespace tutti::screens {

struct ResultActions {
    std::function<void()> retry;
    std::function<void()> leave;
    /// Moves the chart's notes later by this much song time. Unset where that makes no sense.
    std::function<void(SongTime)> shift_chart;
};

/// How a play went. It closes itself before it retries or leaves.
class ResultsScreen final : public MenuScreen {
public:
    /// With a key colour, it stands on that in place of the stage.
    ResultsScreen(App& app, Report report, ResultActions actions, std::optional<engine::Colour> key_colour);

private:
    void on_enter() override;
    void on_event(const engine::InputEvent& event) override;
    void on_draw(engine::Canvas& canvas, HostTime now) override;

    std::vector<Button> make_buttons();
    void close_and(const std::function<void()>& action);

    App& app_;
    Report report_;
    ResultActions actions_;
    std::optional<engine::Colour> key_colour_;
    ButtonRow buttons_;
    HostTime opened_ = HostClock::now();
    engine::Layer still_parts_;
};

} // namespace tutti::screens
