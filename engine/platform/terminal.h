#pragma once

#include <memory>

namespace tutti::engine {

class Subsystem;

/// Whether a person is watching standard error.
bool errors_go_to_terminal();

/// While it lives, Ctrl+C and a request to end the process only set a flag, so that work can unwind.
class InterruptWatch {
public:
    InterruptWatch();
    ~InterruptWatch();

    /// For the main thread.
    bool interrupted() const;

private:
    std::unique_ptr<Subsystem> events_;
};

} // namespace tutti::engine
