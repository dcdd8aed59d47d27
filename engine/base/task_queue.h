#pragma once

#include "engine/base/host_clock.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <type_traits>
#include <utility>

namespace tutti {

/// The result to come of some work. Letting go of it cancels the work, and never waits.
template <typename Result>
class Task {
public:
    Task() = default;
    Task(std::future<Result> result, std::stop_source stop)
        : result_(std::move(result)), stop_(std::move(stop)) {}
    Task(Task&&) noexcept = default;
    Task& operator=(Task other) noexcept {
        std::swap(result_, other.result_);
        stop_.swap(other.stop_);
        return *this;
    }
    ~Task() { cancel(); }

    /// Whether there is a result still to take, ready or not.
    bool pending() const { return result_.valid(); }
    bool ready() const {
        return pending() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    /// Waits, unless it is ready, and throws what the work threw. Wait only in an export, or on the way out.
    Result take() { return result_.get(); }
    void cancel() { stop_.request_stop(); }

private:
    std::future<Result> result_;
    std::stop_source stop_{std::nostopstate};
};

struct TaskOrder {
    /// The highest starts first, and equals start in the order that they came.
    std::int64_t priority = 0;
    /// It starts no sooner than this from now.
    std::chrono::milliseconds delay{};
};

/// Work in the background. Whatever has such work owns a queue, as the last of its members, so that the work
/// ends before what it uses does, and waits behind nobody else's. Any thread may add to it, and so may its
/// own work. Where the work runs is up to task_queue_PLATFORM.cpp.
class TaskQueue {
public:
    using Work = std::function<void(const std::stop_token&)>;

    /// `on_done` is called after each piece of work, from where it ran. With a `width` of 1, no two overlap.
    explicit TaskQueue(std::function<void()> on_done = {}, unsigned width = 1);
    /// Cancels everything, and waits for what has started.
    ~TaskQueue();

    /// `work` must not throw. Once it is cancelled it never starts, or else its token asks it to stop.
    void post(Work work, TaskOrder order = {}, std::stop_source stop = {});

    /// The same for work with a result or an exception. It need not take a token.
    template <typename Function>
    [[nodiscard]] auto run(Function work, TaskOrder order = {}) {
        auto call = [work = std::move(work)]([[maybe_unused]] const std::stop_token& stop) mutable {
            if constexpr (std::is_invocable_v<Function&>) {
                return work();
            } else {
                return work(stop);
            }
        };
        using Result = decltype(call({}));
        const auto packaged =
            std::make_shared<std::packaged_task<Result(const std::stop_token&)>>(std::move(call));
        const std::stop_source stop;
        Task<Result> task(packaged->get_future(), stop);
        post([packaged](const std::stop_token& token) { (*packaged)(token); }, order, stop);
        return task;
    }

    /// Cancels all that has been added so far.
    void cancel();

private:
    struct Job {
        Work work;
        std::int64_t priority = 0;
        HostTime due;
        std::stop_source stop;
        bool started = false;
    };
    struct Workers;

    /// The platform's: has `run_next` called soon. The lock is held.
    void wake_worker();
    /// Runs the most urgent job that is due, outside the lock. Returns when to call it again.
    HostTime run_next(std::unique_lock<std::mutex>& lock);

    std::function<void()> on_done_;
    std::mutex mutex_;
    std::list<Job> jobs_;
    std::unique_ptr<Workers> workers_;
};

} // namespace tutti
