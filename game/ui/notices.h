#pragma once

#include "game/ui/screen.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace tutti::ui {

/// Short messages that show over any screen for a few seconds. They take turns, as there is room for only one
/// above the receptors of the playfields whose notes rise.
class Notices final : public Screen {
public:
    /// What never had its turn goes to standard error.
    ~Notices() override;

    /// Any thread may post.
    void post(std::string text);
    /// While they are held, notices wait for their turn, and so do those that have not had all of it.
    void hold(bool held);
    /// As `Shell::show_progress`. Returns whether the picture changes.
    bool set_progress(const char* activity, int percent);

    void handle(const InputEvent& /*event*/) override {}
    void step(HostTime now) override;
    Pace pace(HostTime now) const override;
    void draw(engine::Canvas& canvas, HostTime now) override;

private:
    struct Notice {
        std::string text;
        HostTime shown_from;
    };

    // The lock is held.
    void line_up(std::string text, HostTime now);
    void keep(std::string text);

    void draw_progress(engine::Canvas& canvas) const;

    std::mutex mutex_;
    std::deque<Notice> notices_;
    std::deque<std::string> kept_;
    std::atomic<bool> has_kept_ = false;
    std::atomic<bool> held_ = false;
    std::atomic<const char*> activity_ = nullptr;
    std::atomic<int> percent_ = 0;
    std::atomic<HostTime> shown_until_{};
};

} // namespace tutti::ui
