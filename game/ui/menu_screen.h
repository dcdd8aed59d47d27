#pragma once

#include "game/ui/screen.h"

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
    void handle(const engine::InputEvent& event) final;
    void step(HostTime now) final;
    Pace pace(HostTime now) const override;
    void draw(engine::Canvas& canvas, HostTime now) final;

protected:
    virtual void on_enter() {}
    virtual void on_leave() {}
    virtual void on_event(const engine::InputEvent& event) = 0;
    virtual void on_step(HostTime /*now*/) {}
    /// On the drawing thread.
    virtual void on_draw(engine::Canvas& canvas, HostTime now) = 0;

    /// Keeps frames coming for a while, as every event does. Any thread may call it.
    void animate_for(HostClock::duration length = std::chrono::milliseconds(700));

private:
    /// Recursive, because closing the screen from `on_event` calls `leave`.
    std::recursive_mutex mutex_;
    std::vector<engine::InputEvent> queued_;
    bool open_ = false;
    HostTime stepped_at_{};
    std::atomic<HostTime> animated_until_{};
};

} // namespace tutti::ui
