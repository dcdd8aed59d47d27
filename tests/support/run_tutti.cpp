#include "tests/support/run_tutti.h"

#include "tests/support/scratch_folder.h"

#include <sys/wait.h>

#include <cstdlib>
#include <stdexcept>

namespace tutti::tests {
namespace {

std::string shell_quoted(const std::string& word) {
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

} // namespace

TuttiRun run_tutti(const std::vector<std::string>& arguments, const std::filesystem::path& home) {
    const char* program = std::getenv("TUTTI_PROGRAM");
    if (program == nullptr) {
        throw std::runtime_error("set TUTTI_PROGRAM to the path of the tutti program");
    }
    const ScratchFolder scratch;
    std::string command = "TUTTI_HOME=" + shell_quoted(home.empty() ? scratch / "home" : home);
    command += " " + shell_quoted(program);
    for (const std::string& argument : arguments) {
        command += " " + shell_quoted(argument);
    }
    command += " >" + shell_quoted(scratch / "out") + " 2>" + shell_quoted(scratch / "err");
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(scratch / "out"),
            read_file(scratch / "err")};
}

} // namespace tutti::tests
