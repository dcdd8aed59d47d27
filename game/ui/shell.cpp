#include "game/ui/shell.h"

#include "engine/platform/process.h"
#include "engine/platform/thread_priority.h"
#include "game/ui/without_paths.h"

#include <utility>

namespace tutti::ui {
namespace {

constexpr auto play_step = 1ms;
constexpr auto animated_step = 8ms;
constexpr auto still_step = 100ms;

bool toggles_fullscreen(const KeyEvent& key) {
    return key.key == Key::f11 || (key.key == Key::enter && key.modifiers.alt);
}

} // namespace

Shell::Shell(const ShellOptions& options)
    : window_(options.window), input_(window_), fullscreen_display_(options.window.display),
      drawing_(window_, options.frame_rate), playback_(options.audio), menu_volume_(options.menu_volume) {
    engine::wake_promptly();
    if (const engine::AudioStatus& sound = playback_.status(); !sound.fallback.empty()) {
        notify(sound.silent ? "No sound device" : sound.fallback);
    }
}

Shell::~Shell() {
    quit();
}

void Shell::run() {
    while (running()) {
        tick();
    }
}

void Shell::tick() {
    drawing_.tick();
    enter_top();
    if (!running()) {
        return;
    }
    const HostTime before = HostClock::now();
    const Pace pace = std::max(stack_.back()->pace(before), notices_->pace(before));
    drawing_.set_pace(pace);
    for (const InputEvent& event : pump(pace)) {
        dispatch(event);
    }
    enter_top();
    const HostTime now = HostClock::now();
    if (playback_.follow_device()) {
        const engine::AudioStatus& sound = playback_.status();
        notify(sound.silent
                   ? "The sound device is gone"
                   : "Sound now plays on " + (sound.device.empty() ? "the default device" : sound.device));
    }
    if (running()) {
        std::shared_ptr(stack_.back())->step(now);
    }
    notices_->step(now);
    after_step(stack_);
    playback_.rest_if_unused(now);
}

void Shell::close(const Screen& screen) {
    const auto found = std::ranges::find(stack_, &screen, &std::shared_ptr<Screen>::get);
    const auto kept = static_cast<std::size_t>(found - stack_.begin());
    while (stack_.size() > kept) {
        const std::shared_ptr<Screen> top = std::move(stack_.back());
        stack_.pop_back();
        stack_changed_ = true;
        top->leave();
    }
}

void Shell::close_above(const Screen& screen) {
    const auto found = std::ranges::find(stack_, &screen, &std::shared_ptr<Screen>::get);
    if (stack_.end() - found > 1) {
        close(**(found + 1));
    }
}

void Shell::quit() {
    has_quit_ = true;
    if (running()) {
        close(*stack_.front());
    }
}

void Shell::notify(std::string_view text) {
    notices_->post(without_paths(text));
    engine::Input::wake();
}

void Shell::report(const Problem& problem) {
    if (problem) {
        notify(*problem);
    }
}

void Shell::show_progress(const char* activity, int percent) {
    const bool is_in_play = running() && stack_.back()->pace(HostClock::now()) == Pace::playing;
    if (notices_->set_progress(is_in_play ? nullptr : activity, percent)) {
        drawing_.request_frame();
    }
}

void Shell::chime(Effect effect) {
    playback_.wake();
    playback_.mixer().play_sound(sounds_[effect], menu_volume_);
}

void Shell::choose_display(int display) {
    fullscreen_display_ = display;
    if (window_.fullscreen()) {
        window_.set_fullscreen(true, display);
    }
}

Performance Shell::performance() const {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const DurationHistogram& frames = drawing_.frame_times();
    const DrawingThread::FirstFrame first = drawing_.first_frame();
    const bool drew = first.time != HostTime{};
    const double processor_ms = Milliseconds(processor_time() - first.processor_time).count();
    return {.frames = frames.count() + (drew ? 1 : 0),
            .frame_ms_p50 = frames.percentile_ms(0.5),
            .frame_ms_p99 = frames.percentile_ms(0.99),
            .poll_gap_ms_p99 = poll_gaps_.percentile_ms(0.99),
            .first_frame_ms = drew ? Milliseconds(first.time - engine::process_start_time()).count() : 0,
            .audio_underruns = playback_.underruns(),
            .cpu_ms_per_frame = frames.count() > 0 ? processor_ms / static_cast<double>(frames.count()) : 0};
}

void Shell::enter_top() {
    if (!stack_changed_) {
        return;
    }
    while (std::exchange(stack_changed_, false) && running()) {
        std::shared_ptr(stack_.back())->enter();
    }
    auto lowest = stack_.end();
    while (lowest != stack_.begin() && (lowest == stack_.end() || (*lowest)->see_through())) {
        --lowest;
    }
    std::vector<std::shared_ptr<Screen>> shown(lowest, stack_.end());
    if (running()) {
        const bool is_keyed = stack_.back()->is_keyed_feed();
        notices_->hold(is_keyed);
        if (!is_keyed) {
            shown.push_back(notices_);
        }
        drawing_.set_pace(stack_.back()->pace(HostClock::now()));
        drawing_.show(std::move(shown));
    }
}

std::span<const InputEvent> Shell::pump(Pace pace) {
    if (pace != Pace::playing) {
        previous_poll_.reset();
        return input_.wait(pace == Pace::still ? still_step : animated_step);
    }
    // Steps that were missed are not made up: the session judges by time, not by step.
    next_step_ = std::max(next_step_ + play_step, HostClock::now());
    HostClock::sleep_until(next_step_);
    const HostTime now = HostClock::now();
    if (const auto previous = std::exchange(previous_poll_, now)) {
        poll_gaps_.add(now - *previous);
    }
    return input_.poll();
}

void Shell::dispatch(const InputEvent& event) {
    enter_top();
    if (!running() || handle_everywhere(event)) {
        return;
    }
    for (std::size_t below = 0; below + 1 < stack_.size(); ++below) {
        stack_[below]->overhear(event);
    }
    const std::shared_ptr<Screen> top = stack_.back();
    top->reads_panels() ? top->handle(event) : top->handle(as_menu_input(event));
}

bool Shell::handle_everywhere(const InputEvent& event) {
    if (event.as<engine::QuitEvent>() != nullptr) {
        quit();
        return true;
    }
    if (const auto* key = event.as<KeyEvent>(); key != nullptr && toggles_fullscreen(*key)) {
        if (key->pressed && !key->repeat) {
            window_.set_fullscreen(!window_.fullscreen(), fullscreen_display_);
        }
        return true;
    }
    if (event.as<engine::ResizeEvent>() != nullptr) {
        drawing_.request_frame();
    }
    const auto* drop = event.as<engine::DropEvent>();
    return drop != nullptr && take_drop(drop->path);
}

} // namespace tutti::ui
