#include "engine/base/task_queue.h"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <vector>

namespace tutti {

/// Threads, each started when there is first work for it.
struct TaskQueue::Workers {
    unsigned width = 1;
    bool closing = false;
    std::condition_variable woken;
    std::vector<std::jthread> threads;
};

TaskQueue::TaskQueue(std::function<void()> on_done, unsigned width)
    : on_done_(std::move(on_done)), workers_(std::make_unique<Workers>()) {
    workers_->width = std::max(width, 1U);
}

TaskQueue::~TaskQueue() {
    {
        const std::scoped_lock lock(mutex_);
        workers_->closing = true;
    }
    cancel();
    workers_->woken.notify_all();
    workers_->threads.clear();
}

void TaskQueue::wake_worker() {
    Workers& workers = *workers_;
    if (!workers.closing && workers.threads.size() < std::min<std::size_t>(workers.width, jobs_.size())) {
        workers.threads.emplace_back([this, &workers] {
            for (std::unique_lock lock(mutex_); !workers.closing;) {
                if (const HostTime again = run_next(lock); again == HostTime::max()) {
                    workers.woken.wait(lock);
                } else if (const HostTime now = HostClock::now(); again > now) {
                    workers.woken.wait_for(lock, again - now);
                }
            }
        });
    }
    workers.woken.notify_one();
}

} // namespace tutti
