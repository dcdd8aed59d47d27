#include "tests/support/run_tutti.h"

#include "tests/support/process.h"

#include <cstdlib>
#include <stdexcept>

namespace tutti::tests {

std::vector<std::string> tutti_command(std::vector<std::string> arguments) {
    const char* program = std::getenv("TUTTI_PROGRAM");
    if (program == nullptr) {
        throw std::runtime_error("set TUTTI_PROGRAM to the path of the tutti program");
    }
    arguments.insert(arguments.begin(), program);
    return arguments;
}

TuttiRun run_tutti(const std::vector<std::string>& arguments, const std::filesystem::path& home) {
    const ScratchFolder scratch;
    Process tutti(tutti_command(arguments),
                  {"TUTTI_HOME=" + (home.empty() ? scratch / "home" : home).string()});
    const int status = tutti.wait();
    return {status, tutti.out(), tutti.err()};
}

} // namespace tutti::tests
