#include "engine/base/win32.h"
#include "engine/platform/process.h"

namespace tutti::engine {

HostTime process_start_time() {
    FILETIME created{};
    FILETIME unused{};
    FILETIME now{};
    GetProcessTimes(GetCurrentProcess(), &created, &unused, &unused, &unused);
    GetSystemTimePreciseAsFileTime(&now);
    return HostClock::now() - (win32::ticks_of(now) - win32::ticks_of(created));
}

} // namespace tutti::engine
