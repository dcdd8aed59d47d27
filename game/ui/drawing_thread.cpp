#include "game/ui/drawing_thread.h"

#include "engine/platform/input.h"
#include "game/ui/theme.h"

#include <utility>

namespace tutti::ui {

DrawingThread::DrawingThread(engine::Window& window, FrameRate rate)
    : window_(window), orders_{.rate = rate} {
    window_.release_context();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

DrawingThread::~DrawingThread() {
    show({});
}

void DrawingThread::tick() {
    if (failed_) {
        std::rethrow_exception(failure_);
    }
}

void DrawingThread::show(std::vector<std::shared_ptr<Screen>> screens) {
    {
        // The old screens are let go of outside the lock, which retiring them takes.
        const std::scoped_lock lock(mutex_);
        orders_.screens.swap(screens);
    }
    request_frame();
}

void DrawingThread::set_pace(Pace pace) {
    if (std::exchange(pace_, pace) != pace) {
        {
            const std::scoped_lock lock(mutex_);
            orders_.pace = pace;
        }
        request_frame();
    }
}

void DrawingThread::request_frame() {
    const std::scoped_lock lock(mutex_);
    orders_.frame_wanted = true;
    changed_.notify_one();
}

void DrawingThread::set_frame_rate(FrameRate rate) {
    const std::scoped_lock lock(mutex_);
    orders_.rate = rate;
}

DrawingThread::FirstFrame DrawingThread::first_frame() const {
    const std::scoped_lock lock(mutex_);
    return first_frame_;
}

engine::Smallest DrawingThread::smallest_drawn() const {
    const std::scoped_lock lock(mutex_);
    return smallest_;
}

void DrawingThread::retire(std::shared_ptr<void> object) {
    const std::scoped_lock lock(mutex_);
    retired_.push_back(std::move(object));
    changed_.notify_one();
}

void DrawingThread::fail() {
    failure_ = std::current_exception();
    failed_ = true;
    engine::Input::wake();
}

bool DrawingThread::has_work() const {
    const bool moving = orders_.pace != Pace::still && !orders_.screens.empty();
    return moving || orders_.frame_wanted || !retired_.empty();
}

HostClock::duration DrawingThread::draw_frame(engine::Canvas& canvas) {
    std::unique_lock lock(mutex_);
    const Orders orders = orders_;
    orders_.frame_wanted = false;
    smallest_ = canvas.smallest();
    lock.unlock();
    destroy_retired();
    if (orders.screens.empty()) {
        return {};
    }
    const bool is_first = !vsync_;
    if (vsync_ != orders.rate.vsync) {
        window_.set_vsync(vsync_.emplace(orders.rate.vsync));
    }
    const HostTime now = HostClock::now();
    canvas.set_pixel_density(window_.pixel_density());
    canvas.begin_frame(window_.drawable_size(), theme::night);
    for (const auto& screen : orders.screens) {
        screen->draw(canvas, now);
    }
    canvas.end_frame();
    window_.present();
    ++frames_drawn_;
    count_frame(orders.pace);
    if (is_first) {
        canvas.warm_up();
    }
    return frame_period(orders.rate);
}

void DrawingThread::destroy_retired() {
    // Destroying a screen can retire its parts.
    for (bool more = true; more;) {
        std::vector<std::shared_ptr<void>> objects;
        const std::scoped_lock lock(mutex_);
        objects.swap(retired_);
        more = !objects.empty();
    }
}

void DrawingThread::count_frame(Pace pace) {
    const HostTime now = HostClock::now();
    if (pace != Pace::playing) {
        previous_frame_.reset();
    } else if (const auto previous = std::exchange(previous_frame_, now)) {
        frame_times_.add(now - *previous);
        latest_frame_time_ = now - *previous;
    } else if (const std::scoped_lock lock(mutex_); first_frame_.time == HostTime{}) {
        first_frame_ = {now, processor_time()};
    }
}

HostClock::duration DrawingThread::frame_period(FrameRate rate) const {
    int fps = rate.cap;
    if (rate.vsync) {
        // A software renderer does not wait for the display, and no driver does for a hidden window.
        const int fallback = window_.refresh_rate() * (window_.software_rendered() ? 1 : 2);
        fps = fps > 0 ? std::min(fps, fallback) : fallback;
    }
    return fps > 0 ? HostClock::duration(std::chrono::seconds(1)) / fps : HostClock::duration::zero();
}

} // namespace tutti::ui
