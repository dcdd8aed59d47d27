// The menu over a paused play.

#include "game/app/play/play_screen.h"
#include "game/app/play/side_menu.h"
#include "game/stage/preferences.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/menu_action.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::app {

void PlayScreen::pause() {
    state_ = State::paused;
    counting_since_ = HostTime{};
    offers_skip_ = false;
    stage_.pause();
    const auto shortcut = [this](const InputEvent& event) {
        if (!ui::is_press(event, ui::retry_key)) {
            return hooks_.shortcut && hooks_.shortcut(*this, event);
        }
        retry();
        shell_.close_above(*this);
        return true;
    };
    if (deck_) {
        // A finger that is on its timeline will be lifted unheard.
        deck_.emplace(stage_);
    }
    const charts::Chart& chart = stage_.setup().chart();
    const playfields::Look& look = stage_.preferences().look;
    const Vec2 screen = shell_.window().drawable_size().vec();
    const float lanes_at =
        stage_.playfield().spot(screen, look, 0, static_cast<float>(chart.lanes.count - 1) / 2, 0).centre.x;
    shell_.open<SideMenu>(
        shell_, SideMenuContent{.title = "Paused",
                                .detail = ui::dotted({stage_.setup().song->title, chart.difficulty}),
                                .options = pause_options(),
                                .back = [this] { shell_.close_above(*this); },
                                .shortcut = shortcut,
                                .on_right = lanes_at < 0.45F * screen.x});
}

std::vector<ui::Option> PlayScreen::pause_options() {
    const auto retry_take = [this] {
        retry();
        shell_.close_above(*this);
    };
    const auto quit = [this] {
        shell_.close_above(*this);
        abandon();
    };
    const auto adjusted = [this] {
        if (hooks_.adjusted) {
            hooks_.adjusted(stage_);
        }
    };
    const auto step_speed = [this, adjusted](int direction) {
        stage::step_note_speed(stage_, direction);
        adjusted();
    };
    const auto step_offset = [this, adjusted](int direction) {
        stage::Preferences changed = stage_.preferences();
        changed.chart_offset = std::clamp<SongTime>(changed.chart_offset + direction * 2ms, -1s, 1s);
        stage_.set_preferences(std::move(changed));
        adjusted();
    };
    const auto offset_text = [this] {
        return fmt::format("{:+.0f} ms", to_seconds(stage_.preferences().chart_offset) * 1000);
    };
    std::vector<ui::Option> options{{.label = "Resume", .accept = [this] { shell_.close_above(*this); }},
                                    {.label = deck_ ? "Watch again" : "Retry", .accept = retry_take},
                                    {.label = "Note speed",
                                     .value = [this] { return to_text(stage::note_speed_of(stage_)); },
                                     .adjust = step_speed},
                                    {.label = "Chart offset", .value = offset_text, .adjust = step_offset},
                                    {.label = "Quit", .accept = quit}};
    options.insert(options.end() - 1, hooks_.pause_options.begin(), hooks_.pause_options.end());
    return options;
}

} // namespace tutti::app
