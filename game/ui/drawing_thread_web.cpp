#include "engine/graphics/gl/dialect.h"
#include "engine/platform/page/page.h"
#include "game/ui/drawing_thread.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace tutti::ui {
namespace {

/// What lasts from one of the browser's calls to the next.
struct Easel {
    std::optional<engine::Canvas> canvas;
    unsigned contexts_lost = 0;
    HostTime next_frame;
};

} // namespace

void DrawingThread::run(const std::stop_token& stop) {
    const auto draw_if_due = [this](Easel& easel) {
        // A refresh may come this much sooner than the cap would have it.
        constexpr auto slack = 3ms;
        const unsigned losses = engine::gl::contexts_lost();
        if (std::exchange(easel.contexts_lost, losses) != losses || !easel.canvas) {
            easel.canvas.emplace();
            request_frame();
        }
        const HostTime now = HostClock::now();
        if (const std::scoped_lock lock(mutex_); !has_work() || now + slack < easel.next_frame) {
            return;
        }
        const engine::PixelSize size = window_.drawable_size();
        engine::page::clear_canvas(size.width, size.height);
        easel.next_frame = std::max(easel.next_frame + draw_frame(*easel.canvas), now);
    };
    engine::page::draw_each_refresh([this, stop, draw_if_due, easel = std::make_shared<Easel>()] {
        try {
            if (stop.stop_requested()) {
                destroy_retired();
                return false;
            }
            if (!failed_) {
                draw_if_due(*easel);
            }
        } catch (...) {
            if (!engine::page::is_context_lost()) {
                fail();
            }
        }
        return true;
    });
}

} // namespace tutti::ui
