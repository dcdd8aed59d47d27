#include "game/app/play/replay_deck.h"

#include "game/app/play/transport_symbols.h"
#include "game/playfields/hud/short_text.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/menu_action.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::app {
namespace {

constexpr auto replay_jump = 5s;
constexpr double replay_speed_step = 0.25;
constexpr double fastest_replay = 2;

std::optional<ReplayDeck::Command> deck_command_for(const InputEvent& event) {
    using enum ReplayDeck::Command;
    // Enter skips and Start opens the menu, as in any play.
    if (ui::is_press(event, Key::space) || ui::is_press(event, PadButton::a)) {
        return play;
    }
    const ui::MenuSteps steps(ui::menu_action(event));
    if (steps.right != 0) {
        return steps.right < 0 ? back : forward;
    }
    return steps.down == 0 ? std::nullopt : std::optional(steps.down > 0 ? slower : faster);
}

/// The line inside the timeline's target that stands for the song.
Rect track_of(const Rect& timeline) {
    return timeline.inset(timeline.height / 4, timeline.height / 2);
}

} // namespace

ReplayDeck::Layout::Layout(const ui::Metrics& metrics) {
    const float side = ui::Metrics::least_target * metrics.scale;
    // In whole pixels, so that the playfield's still layers are copied and not filtered.
    const Vec2 screen = glm::round(metrics.size * metrics.scale);
    field = {screen.x, screen.y - std::ceil(side)};
    bar = Rect::between({0, field.y}, screen);
    float x = side / 8;
    const auto take = [&](float width) {
        return Rect{std::exchange(x, x + width), bar.y, width, bar.height};
    };
    const auto button = [&](Command command) { buttons.at(static_cast<std::size_t>(command)) = take(side); };
    std::ranges::for_each(std::array{Command::back, Command::play, Command::forward}, button);
    clock = take(2.3F * side);
    timeline = take(screen.x - x - 3.4F * side);
    button(Command::slower);
    speed = take(1.25F * side);
    button(Command::faster);
}

void ReplayDeck::handle(const InputEvent& event, const Layout* layout) {
    bool used = true;
    if (const auto* pointer = event.as<PointerEvent>()) {
        used = handle_pointer(*pointer, layout);
    } else if (const auto command = deck_command_for(event)) {
        perform(*command);
    } else {
        used = false;
    }
    stirred_ = used ? event.time : stirred_;
}

void ReplayDeck::perform(Command command) {
    switch (command) {
    case Command::back: go_to(stage_.time() - replay_jump); break;
    case Command::forward: go_to(stage_.time() + replay_jump); break;
    case Command::play: stage_.playing() ? stage_.pause() : stage_.resume(false); break;
    case Command::slower:
    case Command::faster:
        const double steps =
            std::round(stage_.speed() / replay_speed_step) + (command == Command::faster ? 1 : -1);
        stage_.set_speed(std::clamp(steps * replay_speed_step, replay_speed_step, fastest_replay));
        break;
    }
}

bool ReplayDeck::handle_pointer(const PointerEvent& pointer, const Layout* layout) {
    if (pointer.phase == PointerPhase::down && !drag_) {
        if (layout == nullptr || !layout->bar.contains(pointer.position)) {
            perform(Command::play);
            return true;
        }
        if (layout->timeline.contains(pointer.position)) {
            drag_ = {pointer.pointer, stage_.playing()};
            stage_.pause();
        }
        for (std::size_t index = 0; index < layout->buttons.size(); ++index) {
            if (layout->buttons.at(index).contains(pointer.position)) {
                perform(static_cast<Command>(index));
                return true;
            }
        }
    }
    if (!drag_ || drag_->pointer != pointer.pointer || layout == nullptr) {
        return false;
    }
    const Rect track = track_of(layout->timeline);
    const SongTime start = stage_.start_time();
    go_to(start +
          from_seconds(to_seconds(stage_.end_time() - start) * (pointer.position.x - track.x) / track.width));
    if (pointer.phase == PointerPhase::up) {
        if (drag_->was_playing) {
            stage_.resume(false);
        }
        drag_.reset();
    }
    return true;
}

void ReplayDeck::go_to(SongTime time) {
    stage_.seek(std::max(std::min(time, stage_.end_time()), stage_.start_time()),
                stage_.setup().options.from);
}

void ReplayDeck::draw(Canvas& canvas, const Layout& layout, const stage::StagePicture::Drawn& stage) {
    const float scale = ui::Metrics(canvas).scale;
    canvas.fill(layout.bar, theme::dusk, theme::night);
    const std::array symbols{TransportSymbol::far_back,
                             stage.view.playing ? TransportSymbol::pause : TransportSymbol::play,
                             TransportSymbol::far_forward, TransportSymbol::less, TransportSymbol::more};
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const Rect& area = layout.buttons.at(index);
        const bool is_lit = index == static_cast<std::size_t>(Command::play);
        canvas.mark_target(area);
        canvas.box(area.inset(5 * scale), 12 * scale, {.fill = is_lit ? theme::ink : theme::panel});
        const auto placed = canvas.transform({.translate = area.centre(), .zoom = 1.2F * scale});
        draw_transport_symbol(canvas, symbols.at(index), is_lit ? theme::night : theme::ink);
    }
    TextStyle style{.size = 15 * scale, .font = Font::bold, .colour = theme::ink, .align = Align::centre};
    canvas.text(playfields::ShortText("{} / {}", ui::clock_words(std::max(stage.time, SongTime{})),
                                      ui::clock_words(stage.view.end)),
                layout.clock.centre(), style);
    style.colour = stage.view.speed == 1 ? theme::ink : theme::gold;
    canvas.text(playfields::ShortText("{:.2f}×", stage.view.speed), layout.speed.centre(), style);

    const Rect track = track_of(layout.timeline);
    const Vec2 head = track.at(stage::progress_between(stage.view.start, stage.view.end, stage.time), 0);
    canvas.mark_target(layout.timeline);
    canvas.line(track.at(0, 0), track.at(1, 0), 6 * scale, {.fill = theme::rule});
    canvas.line(track.at(0, 0), head, 6 * scale, {.fill = theme::cyan});
    canvas.circle(head, 9 * scale, {.fill = theme::ink});
}

} // namespace tutti::app
