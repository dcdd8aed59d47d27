#include "game/app/results/results_screen.h"

#include "game/app/results/result_graphs.h"
#include "game/ui/shell.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/easing.h"
#include "game/ui/widgets/menu_action.h"
#include "game/ui/widgets/page_frame.h"

#include <fmt/core.h>

#include <utility>

namespace tutti::app {
namespace {

constexpr float count_up_seconds = 0.9F;

struct ResultLayout : ui::PageFrame {
    explicit ResultLayout(engine::Vec2 screen) : PageFrame(screen, 80) {
        summary = {body.x, body.y, body.width * 0.34F, body.height};
        const auto details = engine::Rect::between({summary.right() + gap, body.y}, body.at(1, 1));
        judgements = {details.x, details.y, details.width * 0.42F, details.height * 0.6F};
        histogram = engine::Rect::between({judgements.right() + gap, details.y},
                                          {details.right(), judgements.bottom()});
        history = engine::Rect::between({details.x, judgements.bottom() + gap}, details.at(1, 1));
    }

    engine::Rect summary;
    engine::Rect judgements;
    engine::Rect histogram;
    engine::Rect history;
};

} // namespace

ResultsScreen::ResultsScreen(ui::Shell& shell, Report report, ResultActions actions,
                             std::optional<engine::Colour> key_colour)
    : shell_(shell), report_(std::move(report)), actions_(std::move(actions)), key_colour_(key_colour),
      buttons_(shell, make_buttons()) {
    buttons_.select(actions_.shift_chart ? 2 : 1);
}

void ResultsScreen::on_enter() {
    shell_.chime(ui::Effect::result);
    animate_for(std::chrono::milliseconds(1200));
}

void ResultsScreen::on_event(const engine::InputEvent& event) {
    if (ui::menu_action(event) == ui::MenuAction::back) {
        close_and(actions_.leave);
    } else if (ui::is_press(event, ui::retry_key)) {
        close_and(actions_.retry);
    } else {
        buttons_.handle(event);
    }
}

void ResultsScreen::on_draw(engine::Canvas& canvas, ui::HostTime now) {
    const ResultLayout layout(canvas.size());
    const float margin = 20 * layout.scale;
    if (key_colour_) {
        canvas.keep_clear_of(*key_colour_);
    }
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true}, [&] {
        if (key_colour_) {
            canvas.fill(canvas.bounds(), *key_colour_);
            ui::draw_plate(canvas, ui::content_area(canvas.size()).inset(-0.8F * margin));
        } else {
            ui::draw_backdrop(canvas, grade_colour(play::grade_of(report_.result)));
        }
        for (const engine::Rect& card :
             {layout.summary, layout.judgements, layout.histogram, layout.history}) {
            ui::draw_card(canvas, card);
        }
        draw_result_heading(canvas, layout.heading, report_);
        draw_result_judgements(canvas, layout.judgements.inset(margin, margin * 0.7F), report_.result);
        draw_error_histogram(canvas, layout.histogram.inset(margin), report_.result.timing);
        draw_history(canvas, layout.history.inset(margin), report_.result.history);
    });
    draw_result_summary(canvas, layout.summary.inset(margin, 0), report_,
                        ui::ease_out(ui::seconds_between(opened_, now), count_up_seconds));
    buttons_.draw(canvas, layout.buttons);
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
        buttons.push_back(
            {fmt::format("Apply {:+.0f} ms to this chart", timing.median_ms), engine::Key::f2, apply});
    }
    buttons.push_back({"Retry", engine::Key::r, [this] { close_and(actions_.retry); }});
    buttons.push_back({"Continue", engine::Key::none, [this] { close_and(actions_.leave); }});
    return buttons;
}

void ResultsScreen::close_and(const std::function<void()>& action) {
    shell_.close(*this);
    action();
}

} // namespace tutti::app
