#include "game/ui/menu_screen.h"

#include <utility>

namespace tutti::ui {

void MenuScreen::enter() {
    const std::scoped_lock lock(mutex_);
    open_ = true;
    queued_.clear();
    animate_for();
    on_enter();
}

void MenuScreen::leave() {
    const std::scoped_lock lock(mutex_);
    open_ = false;
    on_leave();
}

void MenuScreen::handle(const engine::InputEvent& event) {
    queued_.push_back(event);
    animate_for();
}

void MenuScreen::step(HostTime now) {
    // Frames can follow each other so closely that the lock is never found free.
    constexpr auto patience = std::chrono::milliseconds(20);
    std::unique_lock lock(mutex_, std::defer_lock);
    if (now - stepped_at_ > patience) {
        lock.lock();
    } else if (!lock.try_lock()) {
        return;
    }
    stepped_at_ = now;
    for (const engine::InputEvent& event : std::exchange(queued_, {})) {
        if (open_) {
            on_event(event);
        }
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

} // namespace tutti::ui
