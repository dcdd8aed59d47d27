#include "engine/base/host_clock.h"

#include <ctime>
#include <thread>

namespace tutti {

HostTime HostClock::now() {
    return HostTime(std::chrono::steady_clock::now().time_since_epoch());
}

void HostClock::sleep_until(HostTime time) {
    std::this_thread::sleep_until(time);
}

std::chrono::nanoseconds processor_time() {
    return std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>>(std::clock());
}

} // namespace tutti
