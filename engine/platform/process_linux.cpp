#include "engine/base/text.h"
#include "engine/platform/process.h"

#include <unistd.h>

#include <ctime>
#include <fstream>

namespace tutti::engine {

HostTime process_start_time() {
    std::string status;
    std::getline(std::ifstream("/proc/self/stat"), status);
    // The start, in ticks since boot, is the twentieth field after the program's name.
    constexpr std::size_t start_field = 19;
    const auto fields = split_words(std::string_view(status).substr(status.rfind(')') + 1));
    const auto ticks = fields.size() > start_field ? parse_integer(fields[start_field]) : std::nullopt;
    const auto now = HostClock::now();
    timespec boot{};
    if (!ticks || clock_gettime(CLOCK_BOOTTIME, &boot) != 0) {
        return now;
    }
    const auto since_boot = std::chrono::seconds(boot.tv_sec) + std::chrono::nanoseconds(boot.tv_nsec);
    return now -
           (since_boot - std::chrono::microseconds(std::chrono::seconds(*ticks)) / sysconf(_SC_CLK_TCK));
}

} // namespace tutti::engine
