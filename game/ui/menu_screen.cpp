#include "game/ui/menu_screen.h"

#include <utility>

namespace tutti::ui {

void MenuScreen::enter() {
    const std::scoped_lock lock(mutex_);
    open_ = true;
    queued_.clear();
    repeat_.release();
    animate_for();
    on_enter();
}

void MenuScreen::leave() {
    const std::scoped_lock lock(mutex_);
    open_ = false;
    on_leave();
}

void MenuScreen::handle(const InputEvent& event) {
    queued_.push_back(event);
    animate_for();
}

void MenuScreen::step(HostTime now) {
    // Frames can follow each other so closely that the lock is never found free.
    constexpr auto patience = 20ms;
    std::unique_lock lock(mutex_, std::defer_lock);
    if (now - stepped_at_ > patience) {
        lock.lock();
    } else if (!lock.try_lock()) {
        return;
    }
    stepped_at_ = now;
    for (const InputEvent& event : std::exchange(queued_, {})) {
        if (open_) {
            repeat_.hear(event);
            on_event(event);
        }
    }
    if (const std::optional<InputEvent> again = repeat_.due(now); again && repeats_directions()) {
        handle(*again);
    }
    if (open_) {
        on_step(now);
    }
}

Pace MenuScreen::pace(HostTime now) const {
    return now < animated_until_.load() || !queued_.empty() ? Pace::animated : Pace::still;
}

void MenuScreen::draw(engine::Canvas& canvas, HostTime now) {
    const std::scoped_lock lock(mutex_);
    on_draw(canvas, now);
}

void MenuScreen::animate_for(HostClock::duration length) {
    animated_until_ = std::max(animated_until_.load(), HostClock::now() + length);
}

void MenuScreen::back_out() {
    shell_.chime(Effect::menu_back);
    close();
}

} // namespace tutti::ui
