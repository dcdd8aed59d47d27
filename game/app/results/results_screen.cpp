#include "game/app/results/results_screen.h"

#include "game/ui/widgets/backdrop.h"

#include <fmt/format.h>

#include <utility>

namespace tutti::app {

ResultsScreen::ResultsScreen(ui::Shell& shell, Report report, ResultActions actions,
                             const playfields::Look& look)
    : MenuScreen(shell), report_(std::move(report)), actions_(std::move(actions)),
      buttons_(shell, make_buttons()), count_(look.reduced_motion),
      sleeve_(look.key_colour, [&shell] { shell.drawing().request_frame(); }) {
    buttons_.select((actions_.shift_chart ? 1 : 0) + (actions_.clip ? 1 : 0) + (actions_.retry ? 1 : 0));
}

void ResultsScreen::on_enter() {
    if (!std::exchange(has_chimed_, true)) {
        shell_.chime(ui::Effect::result);
    }
    animate_for(count_up_length + 100ms);
}

void ResultsScreen::on_event(const InputEvent& event) {
    const ui::MenuAction action = ui::menu_action(event);
    if (action == ui::MenuAction::back) {
        close_and(actions_.leave);
    } else if (actions_.retry && ui::is_press(event, ui::retry_key)) {
        close_and(actions_.retry);
    } else if (action != ui::MenuAction::accept || !count_.skip(event.time)) {
        if (!buttons_.handle(event) &&
            ui::is_press(event, Rect::between({}, shell_.window().drawable_size().vec()))) {
            count_.skip(event.time);
        }
    }
}

void ResultsScreen::on_draw(Canvas& canvas, HostTime now) {
    picture_.draw(canvas, report_, sleeve_, count_.seconds(now));
    buttons_.draw(canvas, ui::PageFrame(canvas).buttons);
}

std::vector<ui::Button> ResultsScreen::make_buttons() {
    // The median of fewer hits says more about luck than about the chart.
    constexpr std::uint64_t least_hits = 8;
    const play::Timing& timing = report_.result.timing;
    if (timing.hits < least_hits || std::abs(timing.median_ms) < 1) {
        actions_.shift_chart = {};
    }
    std::vector<ui::Button> buttons;
    if (actions_.shift_chart) {
        const auto apply = [this, median_ms = timing.median_ms] {
            if (const auto shift = std::exchange(actions_.shift_chart, {})) {
                shift(from_seconds(median_ms / 1000 * report_.setup.options.rate));
                buttons_.relabel(0, "Offset applied");
            }
        };
        buttons.push_back({fmt::format("Apply {:+.0f} ms to this chart", timing.median_ms), Key::f2, apply});
    }
    if (actions_.clip) {
        buttons.push_back({"Clip", Key::c, actions_.clip});
    }
    if (actions_.retry) {
        buttons.push_back(
            {report_.setup.replay ? "Watch replay" : "Retry", Key::r, [this] { close_and(actions_.retry); }});
    }
    buttons.push_back({"Continue", Key::none, [this] { close_and(actions_.leave); }});
    return buttons;
}

void ResultsScreen::close_and(const std::function<void()>& action) {
    close();
    action();
}

} // namespace tutti::app
