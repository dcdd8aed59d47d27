// What keys, buttons, pointers and the wheel do on the practice screen.

#include "charts/typed_time.h"
#include "game/app/practice/practice_screen.h"
#include "game/stage/preferences.h"
#include "game/ui/widgets/menu_action.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

int next_snap(int steps_per_beat) {
    static constexpr std::array snaps{1, 2, 3, 4, 6, 8, 12, 16};
    const auto* next = std::ranges::upper_bound(snaps, steps_per_beat);
    return next == snaps.end() ? snaps.front() : *next;
}

double stepped_rate(double rate, int direction) {
    constexpr double steps_in_one = 20;
    return (std::round(rate * steps_in_one) + direction) / steps_in_one;
}

} // namespace

void PracticeScreen::perform(PracticeCommand command) {
    constexpr SongTime closest_zoom = std::chrono::seconds(1);
    constexpr SongTime widest_zoom = std::chrono::seconds(32);
    switch (command) {
    case PracticeCommand::key_list: view_.lists_keys = !view_.lists_keys; break;
    case PracticeCommand::more_tools: view_.page = (view_.page + 1) % PracticeLayout::pages; break;
    case PracticeCommand::inspector: show_inspector(!view_.inspecting); break;
    case PracticeCommand::flat_view: show_flat_view(!view_.flat); break;
    case PracticeCommand::snap:
        view_.steps_per_beat = next_snap(view_.steps_per_beat);
        say(fmt::format("Snapping to 1/{} of a beat", view_.steps_per_beat));
        if (transport_) {
            snap_take(*transport_);
        }
        break;
    case PracticeCommand::zoom_in: view_.zoom = std::max(view_.zoom / 2, closest_zoom); break;
    case PracticeCommand::zoom_out: view_.zoom = std::min(view_.zoom * 2, widest_zoom); break;
    case PracticeCommand::leave: shell_.close(*this); break;
    default:
        if (transport_) {
            drive(command, *transport_);
        }
    }
}

void PracticeScreen::drive(PracticeCommand command, Transport& transport) {
    stage::Stage& stage = transport.stage();
    const play::PlayOptions& options = stage.setup().options;
    const stage::Assists assists = stage.assists();
    // Nobody hits a key closer than a beat while the music runs.
    const SongTime mark =
        nearest_line(transport.chart().tempo, stage.time(), stage.playing() ? charts::GridStep{1} : snap());
    switch (command) {
    case PracticeCommand::play: stage.playing() ? transport.pause() : transport.play(); break;
    case PracticeCommand::restart:
        transport.restart();
        recorder_.begin_round();
        break;
    case PracticeCommand::play_edit: play_from_edit(transport); break;
    case PracticeCommand::bar_back: transport.step_by(charts::GridStep::bar(), -1); break;
    case PracticeCommand::bar_forward: transport.step_by(charts::GridStep::bar(), 1); break;
    case PracticeCommand::beat_back: transport.step_by({1}, -1); break;
    case PracticeCommand::beat_forward: transport.step_by({1}, 1); break;
    case PracticeCommand::step_back: transport.step_by(snap(), -1); break;
    case PracticeCommand::step_forward: transport.step_by(snap(), 1); break;
    case PracticeCommand::to_start: transport.go_to(stage.start_time()); break;
    case PracticeCommand::to_end: transport.go_to(transport.chart().notes->summary().last); break;
    case PracticeCommand::loop_start: transport.set_loop_start(mark); break;
    case PracticeCommand::loop_end:
        transport.set_loop_end(mark);
        if (stage.playing() && mark <= stage.time()) {
            transport.restart();
        }
        break;
    case PracticeCommand::loop_clear: transport.clear_loop(); break;
    case PracticeCommand::slower: transport.set_rate(stepped_rate(options.rate, -1)); break;
    case PracticeCommand::faster: transport.set_rate(stepped_rate(options.rate, 1)); break;
    case PracticeCommand::notes_slower: stage::step_note_speed(stage, -1); break;
    case PracticeCommand::notes_faster: stage::step_note_speed(stage, 1); break;
    case PracticeCommand::autoplay: transport.set_autoplay(!options.autoplay); break;
    case PracticeCommand::tick: stage.set_assists({assists.metronome, !assists.tick}); break;
    case PracticeCommand::metronome: stage.set_assists({!assists.metronome, assists.tick}); break;
    case PracticeCommand::copy_time: copy_time(transport); break;
    case PracticeCommand::tap:
        show_inspector(true);
        stage.playing() ? taps_.tap(stage.time()) : say("Tap while the music plays");
        break;
    case PracticeCommand::next_finding: next_finding(transport); break;
    case PracticeCommand::record: toggle_recording(transport); break;
    case PracticeCommand::copy_take: copy_take(transport); break;
    case PracticeCommand::discard_take:
        recorder_.clear();
        snap_take(transport);
        break;
    default: break;
    }
}

void PracticeScreen::play_from_edit(Transport& transport) {
    if (!view_.edit) {
        say("No save has changed the chart yet");
        return;
    }
    const charts::TempoMap& tempo = transport.chart().tempo;
    const double bar_beats = bar_of(tempo, *view_.edit).meter.bar_beats();
    transport.play_from(tempo.time_at(tempo.beat_at(*view_.edit) - bar_beats));
}

void PracticeScreen::copy_time(const Transport& transport) {
    const std::string text = written_time(transport.chart(), transport.stage().time(), view_.steps_per_beat);
    shell_.window().set_clipboard(text);
    say("Copied " + text);
}

bool PracticeScreen::handle_key(const KeyEvent& key) {
    const std::optional<PracticeCommand> command = command_for(key, lanes());
    if (command == PracticeCommand::leave && view_.lists_keys) {
        view_.lists_keys = false;
    } else if (command == PracticeCommand::leave && transport_ && transport_->stage().playing()) {
        transport_->pause();
    } else if (command) {
        view_.focus.reset();
        perform(*command);
    }
    return command.has_value();
}

bool PracticeScreen::handle_pad(const InputEvent& event) {
    const auto* pad = event.as<PadEvent>();
    if (pad == nullptr || !pad->pressed || (lanes() != nullptr && lanes()->uses(pad->button))) {
        return false;
    }
    const ui::MenuAction action = ui::menu_action(event);
    const ui::MenuSteps steps(action);
    if (ui::is_start(event)) {
        perform(PracticeCommand::play);
    } else if (ui::is_select(event)) {
        perform(PracticeCommand::restart);
    } else if (steps.pages != 0) {
        perform(steps.pages < 0 ? PracticeCommand::bar_back : PracticeCommand::bar_forward);
    } else if (lanes() != nullptr) {
        return true;
    } else if (steps.down != 0) {
        perform(steps.down < 0 ? PracticeCommand::beat_back : PracticeCommand::beat_forward);
    } else if (steps.right != 0) {
        move_focus(steps.right);
    } else if (action == ui::MenuAction::accept) {
        perform(view_.focus.value_or(PracticeCommand::play));
    } else if (action == ui::MenuAction::back) {
        handle_key({.key = Key::escape, .pressed = true});
    }
    // The button may have gone with its panel.
    const auto buttons = layout().buttons;
    const bool is_there =
        view_.focus && std::ranges::count(buttons, *view_.focus, &PracticeLayout::Button::command) > 0;
    view_.focus = is_there ? view_.focus : PracticeCommand::play;
    return true;
}

void PracticeScreen::move_focus(int direction) {
    const auto buttons = layout().buttons;
    const auto count = std::ssize(buttons);
    const auto* focused = std::ranges::find(buttons, view_.focus.value_or(PracticeCommand::play),
                                            &PracticeLayout::Button::command);
    view_.focus = buttons.begin()[(focused - buttons.begin() + direction + count) % count].command;
}

bool PracticeScreen::handle_pointer(const PointerEvent& pointer) {
    const PracticeLayout parts = layout();
    view_.pointer = pointer.position;
    if (pointer.phase == PointerPhase::up && !parts.field.contains(pointer.position)) {
        // A finger that has left is over no button.
        view_.pointer.reset();
    }
    const bool down = pointer.phase == PointerPhase::down;
    if (const auto command = parts.button_at(pointer.position); down && command) {
        view_.focus.reset();
        perform(*command);
        return true;
    }
    if (down && std::exchange(view_.lists_keys, false)) {
        return true;
    }
    if (down && parts.diagnostic.contains(pointer.position)) {
        copy_place(place_of(view_.diagnostics->at(view_.diagnostic)));
        return true;
    }
    if (transport_ && handle_flat_pointer(pointer, parts, *transport_)) {
        return true;
    }
    // A finger that came down on the playfield is the stage's, wherever it goes.
    return (transport_ && scrubber_.handle(pointer, parts, *transport_, view_.zoom, snap())) ||
           (down && !parts.field.contains(pointer.position));
}

void PracticeScreen::handle_wheel(const engine::WheelEvent& wheel) {
    // A touchpad sends small parts of a notch.
    wheel_notches_ += wheel.scroll.y;
    if (std::abs(wheel_notches_) < 1) {
        return;
    }
    const bool away = std::exchange(wheel_notches_, 0) > 0;
    if (layout().waveform.contains(wheel.position)) {
        perform(away ? PracticeCommand::zoom_in : PracticeCommand::zoom_out);
    } else if (!transport_->judging()) {
        perform(away ? PracticeCommand::step_back : PracticeCommand::step_forward);
    }
}

PracticeLayout PracticeScreen::layout() const {
    return view_.layout(ui::Metrics(shell_.window().drawable_size().vec(), shell_.window().pixel_density()));
}

const stage::Bindings* PracticeScreen::lanes() const {
    return transport_ && transport_->judging() ? &transport_->stage().preferences().bindings : nullptr;
}

} // namespace tutti::app
