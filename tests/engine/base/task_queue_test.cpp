#include "engine/base/host_clock.h"
#include "engine/base/task_queue.h"

#include <doctest/doctest.h>

#include <atomic>
#include <latch>
#include <stdexcept>
#include <string>
#include <thread>

namespace tutti {
namespace {

using namespace std::chrono_literals;

/// Returns once the work has begun, which then goes on until it is cancelled.
Task<bool> occupy(TaskQueue& tasks) {
    const auto begun = std::make_shared<std::latch>(1);
    Task<bool> task = tasks.run([begun](const std::stop_token& stop) {
        begun->count_down();
        while (!stop.stop_requested()) {
            std::this_thread::sleep_for(1ms);
        }
        return true;
    });
    begun->wait();
    return task;
}

} // namespace

TEST_CASE("tasks start by priority, then in order, and not once they are let go of") {
    std::string order;
    TaskQueue tasks;
    const auto note = [&](char letter, std::int64_t priority) {
        return tasks.run([&order, letter] { order += letter; }, {priority});
    };
    Task<bool> blocker = occupy(tasks);
    Task<void> last = note('d', -1);
    const Task<void> second = note('b', 0);
    Task<void> first = note('x', 9);
    const Task<void> third = note('c', 0);
    first = note('a', 5);
    CHECK_FALSE(first.ready());
    blocker = {};
    last.take();
    CHECK(order == "abcd");
    CHECK(first.ready());
    CHECK_FALSE(last.pending());
}

TEST_CASE("a delayed task waits its time, and holds up no other") {
    TaskQueue tasks;
    const Task<int> never = tasks.run([] { return 0; }, {.priority = 9, .delay = 1h});
    const auto asked = HostClock::now();
    CHECK(tasks.run([] { return HostClock::now(); }, {.delay = 20ms}).take() >= asked + 20ms);
    CHECK_FALSE(never.ready());
}

TEST_CASE("a task hands over what its work threw, and the queue goes on") {
    TaskQueue tasks;
    CHECK_THROWS_WITH(tasks.run([] { throw std::runtime_error("no such song"); }).take(), "no such song");
    CHECK(tasks.run([] { return 7; }).take() == 7);
}

TEST_CASE("a queue that ends stops the work that runs, waits for it, and starts no more") {
    std::atomic<int> done = 0;
    Task<bool> one;
    Task<bool> other;
    {
        TaskQueue tasks([&] { ++done; }, 2);
        one = occupy(tasks);
        other = occupy(tasks);
        tasks.post([](const std::stop_token&) {});
    }
    CHECK((one.ready() && other.ready()));
    CHECK(done == 2);
}

} // namespace tutti
