#include "engine/platform/thread_priority.h"

#include <sched.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

namespace tutti::engine {
namespace {

/// With more of the processors taken than this, an idle-priority thread would get too little time to draw.
constexpr double busy_load_per_processor = 1;

bool machine_is_busy() {
    double load = 0;
    return getloadavg(&load, 1) != 1 || load > busy_load_per_processor * std::thread::hardware_concurrency();
}

/// 0 is the calling thread. A `nice` value is not enough: only this class gives way at once.
bool make_idle(pid_t thread) {
    const sched_param parameters{};
    return sched_setscheduler(thread, SCHED_IDLE, &parameters) == 0;
}

} // namespace

bool yield_drawing_to_input() {
    if (machine_is_busy()) {
        return false;
    }
    std::error_code error;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", error)) {
        std::string name;
        std::ifstream(thread.path() / "comm") >> name;
        if (name.starts_with("llvmpipe")) {
            make_idle(std::stoi(thread.path().filename()));
        }
    }
    return make_idle(0);
}

} // namespace tutti::engine
