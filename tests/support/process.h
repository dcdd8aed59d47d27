#pragma once

#include "tests/support/scratch_folder.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tutti::tests {

/// Polls until the condition holds, and returns whether it did. It is patient enough for a loaded machine.
bool eventually(const std::function<bool()>& condition);

/// A program running beside the test, with no shell. It is ended when this is destroyed. Under Wine, a
/// name that is not a Windows program's is that of one of the host's.
class Process {
public:
    /// `environment` holds `NAME=value` entries to add to the test's own.
    explicit Process(const std::vector<std::string>& command,
                     const std::vector<std::string>& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    bool running();
    /// Its exit status; -1 if a signal ended it.
    int wait();
    /// On Windows, any of them ends it at once.
    void send_signal(int number);

    /// What it used, once it has ended.
    double processor_seconds() const { return processor_seconds_; }
    int id() const { return id_; }

    /// What it has written so far.
    std::string out() const { return read_file(scratch_ / "out"); }
    std::string err() const { return read_file(scratch_ / "err"); }

private:
    void reap(bool waits);

    ScratchFolder scratch_;
    int id_ = 0;
    /// Windows' own.
    std::shared_ptr<void> handle_;
    std::optional<int> status_;
    double processor_seconds_ = 0;
};

/// Runs a command to its end and returns its standard output. Throws if it fails.
std::string output_of(const std::vector<std::string>& command,
                      const std::vector<std::string>& environment = {});

} // namespace tutti::tests
