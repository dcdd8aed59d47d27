#include "engine/base/host_clock.h"

#include <emscripten.h>

#include <algorithm>
#include <thread>

extern "C" double tutti_page_now();

namespace tutti {
namespace {

/// A worker's clock starts from the date, so one that is made after the device has slept is ahead of the
/// page's, which stamps the events. Returns the least change, in milliseconds, that makes this thread's
/// agree.
double error_of_this_thread() {
    constexpr int readings = 3;
    double change = 0;
    for (int reading = 0; reading < readings; ++reading) {
        const double before = emscripten_get_now();
        const double page = tutti_page_now();
        change = std::clamp(change, page - std::max(emscripten_get_now(), before), page - before);
    }
    return change;
}

} // namespace

HostTime HostClock::now() {
    thread_local const double change = error_of_this_thread();
    const std::chrono::duration<double, std::milli> time(emscripten_get_now() + change);
    return HostTime(std::chrono::duration_cast<duration>(time));
}

void HostClock::sleep_until(HostTime time) {
    std::this_thread::sleep_for(time - now());
}

/// No browser tells.
std::chrono::nanoseconds processor_time() {
    return {};
}

} // namespace tutti
