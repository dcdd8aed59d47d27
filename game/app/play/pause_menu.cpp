// The menu over a paused play.

#include "game/app/play/play_screen.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/dialog.h"
#include "game/ui/widgets/menu_action.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::app {
namespace {

playfields::NoteSpeed speed_of(const stage::Stage& stage) {
    return stage.preferences().look.speed.value_or(
        playfields::NoteSpeed{stage.setup().playfield().speeds(stage.setup().chart()).usual});
}

playfields::NoteSpeed stepped_speed(const stage::Stage& stage, int direction) {
    constexpr playfields::SpeedRange constant_range{.lowest = 50, .highest = 2000, .step = 25};
    playfields::NoteSpeed speed = speed_of(stage);
    const auto range =
        speed.constant ? constant_range : stage.setup().playfield().speeds(stage.setup().chart());
    speed.value = std::clamp(speed.value + range.step * direction, range.lowest, range.highest);
    return speed;
}

} // namespace

void PlayScreen::pause() {
    state_ = State::paused;
    counting_since_ = ui::HostTime{};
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
    const std::string& difficulty = stage_.setup().chart().difficulty;
    shell_.open<ui::Dialog>(shell_,
                            ui::DialogContent{.title = "Paused",
                                              .detail = ui::dotted({stage_.setup().song->title, difficulty}),
                                              .options = pause_options(),

                                              .shortcut = shortcut,
                                              .dims_below = !stage_.preferences().look.key_colour});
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
    const auto step_speed = [this](int direction) {
        adjust([&](stage::Preferences& changed) { changed.look.speed = stepped_speed(stage_, direction); });
    };
    const auto step_offset = [this](int direction) {
        adjust([&](stage::Preferences& changed) {
            changed.chart_offset = std::clamp<SongTime>(changed.chart_offset + direction * 2ms, -1s, 1s);
        });
    };
    const auto offset_text = [this] {
        return fmt::format("{:+.0f} ms", to_seconds(stage_.preferences().chart_offset) * 1000);
    };
    std::vector<ui::Option> options{
        {.label = "Resume", .accept = [this] { shell_.close_above(*this); }},
        {.label = "Retry", .accept = retry_take},
        {.label = "Note speed", .value = [this] { return to_text(speed_of(stage_)); }, .adjust = step_speed},
        {.label = "Chart offset", .value = offset_text, .adjust = step_offset},
        {.label = "Quit", .accept = quit}};
    options.insert(options.end() - 1, hooks_.pause_options.begin(), hooks_.pause_options.end());
    return options;
}

void PlayScreen::adjust(const std::function<void(stage::Preferences&)>& change) {
    stage::Preferences preferences = stage_.preferences();
    change(preferences);
    stage_.set_preferences(std::move(preferences));
    if (hooks_.adjusted) {
        hooks_.adjusted(stage_);
    }
}

} // namespace tutti::app
