#pragma once

#include "engine/base/host_clock.h"
#include "engine/platform/terminal.h"

#include <chrono>
#include <string>

namespace tutti::cli {

/// Shows how far long work has got, and the time left, if standard error is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::string activity) : activity_(std::move(activity)) {}
    ~ProgressLine();

    /// `done` is from 0 to 1. Throws std::runtime_error once the user has interrupted, so that the work
    /// unwinds and leaves no half-written file.
    void update(double done);

private:
    std::string activity_;
    engine::InterruptWatch watch_;
    HostTime started_ = HostClock::now();
    HostTime shown_ = started_;
};

} // namespace tutti::cli
