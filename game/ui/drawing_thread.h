#pragma once

#include "engine/graphics/canvas.h"
#include "engine/platform/window.h"
#include "game/ui/duration_histogram.h"
#include "game/ui/screen.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace tutti::ui {

struct FrameRate {
    bool vsync = true;
    /// Frames a second; 0 is no limit.
    int cap = 0;
};

/// Holds the window's OpenGL context and draws at its own rate, so that no frame delays an input.
/// When `draw_frame` is called is up to drawing_thread_PLATFORM.cpp.
class DrawingThread {
public:
    DrawingThread(engine::Window& window, FrameRate rate);
    ~DrawingThread();

    /// What to draw from now on, bottom first.
    void show(std::vector<std::shared_ptr<Screen>> screens);
    /// While still, it draws one more frame and sleeps.
    void set_pace(Pace pace);
    void request_frame();
    void set_frame_rate(FrameRate rate);
    /// For each turn of the main loop. Throws what drawing threw.
    void tick();

    /// Makes an object that is destroyed on this thread, whichever lets go of it last, as whatever holds
    /// textures must be. It must be let go of before the thread is destroyed.
    template <typename Object, typename... Arguments>
    std::shared_ptr<Object> make(Arguments&&... arguments) {
        auto object = std::make_shared<Object>(std::forward<Arguments>(arguments)...);
        return {object.get(), [this, object](Object*) mutable { retire(std::move(object)); }};
    }

    /// From the end of one frame of play to the end of the next.
    const DurationHistogram& frame_times() const { return frame_times_; }
    std::chrono::nanoseconds latest_frame_time() const { return latest_frame_time_; }
    /// When the first frame of play was on the screen, and the processor time used until then.
    struct FirstFrame {
        HostTime time{};
        std::chrono::nanoseconds processor_time{};
    };
    FirstFrame first_frame() const;
    std::uint64_t frames_drawn() const { return frames_drawn_; }
    engine::Smallest smallest_drawn() const;

private:
    /// What the main thread asks for.
    struct Orders {
        std::vector<std::shared_ptr<Screen>> screens;
        Pace pace = Pace::still;
        FrameRate rate;
        bool frame_wanted = false;
    };

    void retire(std::shared_ptr<void> object);
    void run(const std::stop_token& stop);
    /// Hands the exception being handled to the main thread.
    void fail();
    /// The lock is held.
    bool has_work() const;
    /// Returns how long the frame should last.
    HostClock::duration draw_frame(engine::Canvas& canvas);
    void destroy_retired();
    void count_frame(Pace pace);
    HostClock::duration frame_period(FrameRate rate) const;

    engine::Window& window_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    Orders orders_;
    std::vector<std::shared_ptr<void>> retired_;
    std::exception_ptr failure_;
    std::atomic<bool> failed_ = false;
    FirstFrame first_frame_;
    engine::Smallest smallest_;
    std::atomic<std::uint64_t> frames_drawn_ = 0;
    /// The main thread's copy, which spares it the lock on every step.
    Pace pace_ = Pace::still;

    DurationHistogram frame_times_;
    std::atomic<std::chrono::nanoseconds> latest_frame_time_{};
    std::optional<HostTime> previous_frame_;
    /// Nothing before the first frame.
    std::optional<bool> vsync_;
    std::jthread thread_;
};

} // namespace tutti::ui
