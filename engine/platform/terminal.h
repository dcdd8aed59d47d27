#pragma once

#include <memory>

namespace tutti::engine {

class Subsystem;

/// Make it before anything is printed. While it lives, standard output and error take UTF-8 and leave line
/// ends as they are, and reach the terminal that started the program if they lead nowhere else.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams();

    /// Whether standard error leads nowhere at all, as after a double click on Windows.
    bool are_errors_lost() const { return are_errors_lost_; }

private:
    struct State;
    std::unique_ptr<State> state_;
    bool are_errors_lost_ = false;
};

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
