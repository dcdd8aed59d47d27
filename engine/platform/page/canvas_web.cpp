#include "engine/platform/page/page.h"

#include <emscripten.h>
#include <pthread.h>

#include <utility>

using DrawFrame = std::function<bool()>;

extern "C" {

void tutti_canvas_await(DrawFrame* frame);
void tutti_canvas_send(pthread_t thread);
void tutti_canvas_clear(int width, int height);
bool tutti_canvas_is_lost();

EMSCRIPTEN_KEEPALIVE bool tutti_frame(DrawFrame* frame) {
    const bool goes_on = (*frame)();
    if (!goes_on) {
        delete frame;
    }
    return goes_on;
}
}

namespace tutti::engine::page {

void draw_each_refresh(std::function<bool()> frame) {
    tutti_canvas_await(new DrawFrame(std::move(frame)));
    tutti_canvas_send(pthread_self());
}

void clear_canvas(int width, int height) {
    tutti_canvas_clear(width, height);
}

bool is_context_lost() {
    return tutti_canvas_is_lost();
}

} // namespace tutti::engine::page
