#include "game/app/results/results_screen.h"

#include "game/ui/drawing.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"

#include <fmt/format.h>

#include <utility>

namespace tutti::app {

ResultsScreen::ResultsScreen(ui::Shell& shell, Report report, ResultActions actions,
                             std::optional<Colour> key_colour)
    : MenuScreen(shell), report_(std::move(report)), actions_(std::move(actions)), key_colour_(key_colour),
      buttons_(shell, make_buttons()) {
    buttons_.select((actions_.shift_chart ? 1 : 0) + (actions_.retry ? 1 : 0));
}

void ResultsScreen::on_enter() {
    shell_.chime(ui::Effect::result);
    animate_for(1200ms);
}

void ResultsScreen::on_event(const InputEvent& event) {
    if (ui::menu_action(event) == ui::MenuAction::back) {
        close_and(actions_.leave);
    } else if (actions_.retry && ui::is_press(event, ui::retry_key)) {
        close_and(actions_.retry);
    } else {
        buttons_.handle(event);
    }
}

void ResultsScreen::on_draw(Canvas& canvas, ui::HostTime now) {
    constexpr float count_up_seconds = 0.9F;
    const ui::PageFrame frame(canvas, 80);
    const Rect summary{frame.body.x, frame.body.y, frame.body.width * 0.34F, frame.body.height};
    const auto details = Rect::between({summary.right() + frame.gap, summary.y}, frame.body.at(1, 1));
    const Rect judgements{details.x, details.y, details.width * 0.42F, details.height * 0.6F};
    const auto histogram =
        Rect::between({judgements.right() + frame.gap, details.y}, {details.right(), judgements.bottom()});
    const auto history = Rect::between({details.x, judgements.bottom() + frame.gap}, details.at(1, 1));
    const float margin = 20 * frame.scale;
    if (key_colour_) {
        canvas.keep_clear_of(*key_colour_);
    }
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true}, [&] {
        if (key_colour_) {
            canvas.fill(canvas.bounds(), *key_colour_);
            ui::draw_plate(canvas, ui::content_area(ui::Metrics(canvas)).inset(-0.8F * margin));
        } else {
            ui::draw_backdrop(canvas, grade_colour(play::grade_of(report_.result)));
        }
        for (const Rect& card : {summary, judgements, histogram, history}) {
            ui::draw_card(canvas, card);
        }
        draw_result_heading(canvas, frame.heading, report_);
        draw_result_judgements(canvas, judgements.inset(margin, margin * 0.7F), report_.result);
        draw_error_histogram(canvas, histogram.inset(margin), report_.result.timing);
        draw_history(canvas, history.inset(margin), report_.result.history);
    });
    draw_result_summary(canvas, summary.inset(margin, 0), report_,
                        ui::ease_out(ui::seconds_between(opened_, now), count_up_seconds));
    buttons_.draw(canvas, frame.buttons);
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
