#include "engine/base/host_clock.h"
#include "engine/base/win32.h"

#include <cstdlib>

namespace tutti {

HostTime HostClock::now() {
    LARGE_INTEGER frequency;
    LARGE_INTEGER count;
    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&count);
    const auto [seconds, rest] = std::lldiv(count.QuadPart, frequency.QuadPart);
    return HostTime(std::chrono::seconds(seconds) + duration(rest * std::nano::den / frequency.QuadPart));
}

void HostClock::sleep_until(HostTime time) {
    if (time <= now()) {
        return;
    }
    const win32::Handle timer(
        CreateWaitableTimerExW(nullptr, nullptr, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS));
    for (duration left{}; (left = time - now()).count() > 0;) {
        // A negative time counts from now.
        const LARGE_INTEGER due{.QuadPart = -std::chrono::ceil<win32::Ticks>(left).count()};
        if (timer && SetWaitableTimer(timer.get(), &due, 0, nullptr, nullptr, FALSE) != 0) {
            WaitForSingleObject(timer.get(), INFINITE);
        } else {
            Sleep(1);
        }
    }
}

std::chrono::nanoseconds processor_time() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return win32::ticks_of(kernel) + win32::ticks_of(user);
}

} // namespace tutti
