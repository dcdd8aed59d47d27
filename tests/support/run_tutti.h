#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tutti::tests {

struct TuttiRun {
    int status = 0;
    std::string out;
    std::string err;
};

/// The program that `TUTTI_PROGRAM` names, then the arguments.
std::vector<std::string> tutti_command(std::vector<std::string> arguments);

/// Runs it, and waits for it. `home` is its `TUTTI_HOME`; without
/// one it gets an empty folder of its own.
TuttiRun run_tutti(const std::vector<std::string>& arguments, const std::filesystem::path& home = {});

} // namespace tutti::tests
