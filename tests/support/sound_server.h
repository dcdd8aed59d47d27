#pragma once

#include "tests/support/process.h"

namespace tutti::tests {

/// A PulseAudio server on a private socket, with the null sinks `a` (Headphones) and `b` (Speakers). SDL uses
/// it while this lasts, and so do the programs that start meanwhile. Linux only.
class SoundServer {
public:
    SoundServer();
    ~SoundServer();
    SoundServer(const SoundServer&) = delete;
    SoundServer& operator=(const SoundServer&) = delete;

    void start();
    void stop();
    /// Runs `pactl`, and returns what it prints.
    std::string control(const std::string& command, const std::string& argument) const;

private:
    ScratchFolder folder_;
    std::string address_ = "unix:" + (folder_ / "socket").string();
    std::optional<Process> process_;
};

} // namespace tutti::tests
