#include "tests/support/process.h"

#include "engine/base/host_clock.h"

#include <stdexcept>

namespace tutti::tests {

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = HostClock::now() + 90s;
    while (!condition()) {
        if (HostClock::now() > deadline) {
            return false;
        }
        HostClock::sleep_for(25ms);
    }
    return true;
}

bool Process::running() {
    reap(false);
    return !status_;
}

int Process::wait() {
    reap(true);
    return status_.value_or(-1);
}

std::string output_of(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    Process process(command, environment);
    if (process.wait() != 0) {
        throw std::runtime_error(command.front() + " failed: " + process.err());
    }
    return process.out();
}

} // namespace tutti::tests
