#pragma once

#include <stop_token>
#include <string>
#include <vector>

namespace tutti::engine {

struct ProgramResult {
    static constexpr std::size_t kept_output_bytes = std::size_t{64} << 10U;

    /// 128 plus the signal's number if a signal ended it.
    int exit_code = 0;
    /// The end of its standard output and error together.
    std::string output;
};

/// Runs the program `arguments[0]`, found on the PATH, with no shell, and waits for it. A request on
/// `stop` ends it. Throws std::runtime_error if it cannot be started. On Windows the name gets `.exe`, and
/// Tutti's own folder comes before the PATH.
ProgramResult run_program(const std::vector<std::string>& arguments, const std::stop_token& stop = {});

} // namespace tutti::engine
