#pragma once

#include "game/ui/shell.h"
#include "game/ui/widgets/menu_action.h"
#include "game/ui/widgets/pad_repeat.h"

#include <atomic>
#include <mutex>
#include <vector>

namespace tutti::ui {

/// A screen whose `on_` functions never run at once, so they may share state freely. The main thread does
/// not wait for a frame being drawn: events queue up, each with the time it really came.
class MenuScreen : public Screen {
public:
    void enter() final;
    void leave() final;
    void handle(const InputEvent& event) final;
    void step(HostTime now) final;
    Pace pace(HostTime now) const override;
    void draw(engine::Canvas& canvas, HostTime now) final;

protected:
    explicit MenuScreen(Shell& shell) : shell_(shell) {}

    virtual void on_enter() {}
    virtual void on_leave() {}
    virtual void on_event(const InputEvent& event) = 0;
    virtual void on_step(HostTime /*now*/) {}
    /// Whether a gamepad's direction comes again and again while it is held.
    virtual bool repeats_directions() const { return false; }
    /// On the drawing thread.
    virtual void on_draw(engine::Canvas& canvas, HostTime now) = 0;

    /// Keeps frames coming for a while, as every event does. Any thread may call it.
    void animate_for(HostClock::duration length = std::chrono::milliseconds(700));

    void close() { shell_.close(*this); }
    /// Closes it with the sound of going back.
    void back_out();

    Shell& shell_;

private:
    /// Recursive, because closing the screen from `on_event` calls `leave`.
    std::recursive_mutex mutex_;
    std::vector<InputEvent> queued_;
    PadRepeat repeat_;
    bool open_ = false;
    HostTime stepped_at_{};
    std::atomic<HostTime> animated_until_{};
};

} // namespace tutti::ui
