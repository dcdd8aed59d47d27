#include "engine/base/task_queue.h"

#include <algorithm>
#include <tuple>

namespace tutti {

void TaskQueue::post(Work work, TaskOrder order, std::stop_source stop) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back({std::move(work), order.priority, HostClock::now() + order.delay, std::move(stop)});
    wake_worker();
}

void TaskQueue::cancel() {
    const std::scoped_lock lock(mutex_);
    for (Job& job : jobs_) {
        job.stop.request_stop();
    }
}

HostTime TaskQueue::run_next(std::unique_lock<std::mutex>& lock) {
    const HostTime now = HostClock::now();
    // Cancelled jobs come first, to be thrown away.
    const auto job = std::ranges::min_element(jobs_, {}, [now](const Job& one) {
        return std::tuple(one.started, !one.stop.stop_requested(), std::max(one.due, now), -one.priority);
    });
    if (job == jobs_.end() || job->started) {
        return HostTime::max();
    }
    if (job->due > now && !job->stop.stop_requested()) {
        return job->due;
    }
    job->started = true;
    lock.unlock();
    if (!job->stop.stop_requested()) {
        job->work(job->stop.get_token());
        if (on_done_) {
            on_done_();
        }
    }
    job->work = nullptr;
    lock.lock();
    jobs_.erase(job);
    return now;
}

} // namespace tutti
