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
    /// Any thread may post.
    void post(std::string text);

    void handle(const InputEvent& /*event*/) override {}
    void step(HostTime /*now*/) override {}
    Pace pace(HostTime now) const override;
    void draw(engine::Canvas& canvas, HostTime now) override;

private:
    struct Notice {
        std::string text;
        HostTime shown_from;
    };

    std::mutex mutex_;
    std::deque<Notice> notices_;
    std::atomic<HostTime> shown_until_{};
};

} // namespace tutti::ui
