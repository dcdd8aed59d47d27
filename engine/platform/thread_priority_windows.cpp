#include "engine/base/win32.h"
#include "engine/platform/thread_priority.h"

namespace tutti::engine {

void wake_promptly() {
    // Among equals, a thread that wakes may wait a whole turn of 30 ms. This one sleeps nearly all the time.
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_ABOVE_NORMAL);
}

void give_way() {
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
}

} // namespace tutti::engine
