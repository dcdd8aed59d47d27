#pragma once

#include <stdexcept>

namespace tutti::cli {

/// Warnings are allowed.
inline constexpr int exit_done = 0;
/// Bad input, or a failure. Any exception that leaves a command is printed and ends this way.
inline constexpr int exit_failed = 1;
inline constexpr int exit_wrong_usage = 2;

/// Wrong usage that shows only once a command is running, such as two flags that do not go together.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace tutti::cli
