#include "engine/graphics/canvas.h"
#include "game/ui/drawing_thread.h"

namespace tutti::ui {

void DrawingThread::run(const std::stop_token& stop) {
    const auto wait_for = [&](auto condition) {
        std::unique_lock lock(mutex_);
        return changed_.wait(lock, stop, condition) && !stop.stop_requested();
    };
    try {
        window_.acquire_context();
        engine::Canvas canvas;
        for (HostTime next = HostClock::now(); wait_for([this] { return has_work(); });) {
            next += draw_frame(canvas);
            next = std::max(next, HostClock::now());
            HostClock::sleep_until(next);
        }
    } catch (...) {
        fail();
        wait_for([] { return false; });
    }
    destroy_retired();
    window_.release_context();
}

} // namespace tutti::ui
