#include "game/cli/progress_line.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

} // namespace

ProgressLine::~ProgressLine() {
    if (shown_ != started_) {
        std::cerr << erase_line;
    }
}

void ProgressLine::update(double done) {
    if (watch_.interrupted()) {
        throw std::runtime_error("interrupted");
    }
    const HostTime now = HostClock::now();
    if (now - shown_ < std::chrono::milliseconds(250) || done <= 0 || !engine::errors_go_to_terminal()) {
        return;
    }
    shown_ = now;
    const auto left =
        std::chrono::round<std::chrono::seconds>((now - started_) * ((1 - done) / done)).count();
    std::cerr << fmt::format("{}{} {:3.0f}%, {}:{:02} left", erase_line, activity_, done * 100, left / 60,
                             left % 60);
}

} // namespace tutti::cli
