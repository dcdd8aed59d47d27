#include "engine/platform/thread_priority.h"

#include <linux/sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

namespace tutti::engine {

void wake_promptly() {
    // As in sched_setattr(2), which glibc declares only from 2.41.
    struct {
        std::uint32_t size, policy;
        std::uint64_t flags;
        std::int32_t nice;
        std::uint32_t priority;
        std::uint64_t runtime, deadline, period;
    } attributes{};
    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) == 0) {
        // Linux 6.12 and later let a thread with a shorter turn go first. This is the shortest allowed.
        constexpr std::uint64_t turn_nanoseconds = 100'000;
        attributes.runtime = turn_nanoseconds;
        attributes.flags |= SCHED_FLAG_RESET_ON_FORK;
        syscall(SYS_sched_setattr, 0, &attributes, 0);
    }
}

void give_way() {
    // A tenth of an ordinary thread's share, so that it still ends on a machine that is never idle.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
}

} // namespace tutti::engine
