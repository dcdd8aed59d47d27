#include "engine/base/text.h"
#include "engine/platform/input.h"
#include "engine/platform/page/page.h"
#include "engine/platform/window.h"

#include <emscripten.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

namespace tutti::engine {
namespace {

/// What the page's thread has left for the main one.
struct Mailbox {
    std::mutex mutex;
    std::condition_variable filled;
    std::vector<InputEvent> events;
    std::vector<std::filesystem::path> deliveries;
    HostTime complete_until;
    bool is_woken = false;
};

Mailbox& mailbox() {
    static Mailbox only;
    return only;
}

void post(double stamp, decltype(InputEvent::what) what) {
    const std::scoped_lock lock(mailbox().mutex);
    mailbox().events.push_back({page::host_time(stamp), std::move(what)});
    mailbox().filled.notify_one();
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void tutti_key(double stamp, int key, bool pressed, bool repeat, bool shift,
                                    bool control, bool alt) {
    post(stamp, KeyEvent{static_cast<Key>(key), pressed, repeat, {shift, control, alt}});
}

EMSCRIPTEN_KEEPALIVE void tutti_text(double stamp, char* text, bool is_whole) {
    post(stamp, TextEvent{page::take_text(text), is_whole});
}

EMSCRIPTEN_KEEPALIVE void tutti_pointer(double stamp, int pointer, PointerPhase phase, float x, float y) {
    post(stamp, PointerEvent{pointer, phase, {x, y}});
}

EMSCRIPTEN_KEEPALIVE void tutti_wheel(double stamp, float right, float up, float x, float y) {
    post(stamp, WheelEvent{{right, up}, {x, y}});
}

EMSCRIPTEN_KEEPALIVE void tutti_pad(double stamp, int pad, int button, bool pressed, int side) {
    post(stamp, PadEvent{pad, static_cast<PadButton>(button), pressed, side});
}

EMSCRIPTEN_KEEPALIVE void tutti_pad_connection(double stamp, int pad, bool connected) {
    post(stamp, PadConnectionEvent{pad, connected});
}

EMSCRIPTEN_KEEPALIVE void tutti_focus(double stamp, bool focused, bool is_away) {
    post(stamp, FocusEvent{focused, is_away});
}

EMSCRIPTEN_KEEPALIVE void tutti_resize(double stamp) {
    post(stamp, ResizeEvent{});
}

EMSCRIPTEN_KEEPALIVE void tutti_complete_until(double stamp) {
    const std::scoped_lock lock(mailbox().mutex);
    mailbox().complete_until = page::host_time(stamp);
}

EMSCRIPTEN_KEEPALIVE void tutti_deliver(char* folder) {
    const std::scoped_lock lock(mailbox().mutex);
    mailbox().deliveries.push_back(path_from_utf8(page::take_text(folder)));
}
}

std::vector<std::filesystem::path> page::take_deliveries() {
    const std::scoped_lock lock(mailbox().mutex);
    return std::exchange(mailbox().deliveries, {});
}

class Input::Pump {
public:
    explicit Pump(Window& window) : window_(window) {}

    std::span<const InputEvent> pump(std::chrono::milliseconds patience) {
        events_.clear();
        Mailbox& box = mailbox();
        {
            std::unique_lock lock(box.mutex);
            box.filled.wait_for(lock, patience, [&] { return box.is_woken || !box.events.empty(); });
            box.is_woken = false;
            events_.swap(box.events);
            complete_until_ = box.complete_until;
        }
        if (std::ranges::any_of(events_, &InputEvent::as<ResizeEvent>)) {
            window_.measure();
        }
        return events_;
    }

    HostTime complete_until() const { return complete_until_; }

private:
    Window& window_;
    std::vector<InputEvent> events_;
    HostTime complete_until_;
};

Input::Input(Window& window) : pump_(std::make_unique<Pump>(window)) {}

Input::~Input() = default;

std::span<const InputEvent> Input::poll() {
    return pump_->pump({});
}

std::span<const InputEvent> Input::wait(std::chrono::milliseconds timeout) {
    return pump_->pump(timeout);
}

HostTime Input::complete_until() const {
    constexpr std::chrono::seconds longest_wait{1};
    return std::max(pump_->complete_until(), HostClock::now() - longest_wait);
}

void Input::wake() {
    const std::scoped_lock lock(mailbox().mutex);
    mailbox().is_woken = true;
    mailbox().filled.notify_one();
}

} // namespace tutti::engine
