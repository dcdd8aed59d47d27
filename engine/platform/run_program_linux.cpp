#include "engine/platform/run_program.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace tutti::engine {
namespace {

constexpr int stop_check_milliseconds = 50;
constexpr int signalled_exit_base = 128;

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        }
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(reading());
        close_writing();
    }

    int reading() const { return ends_[0]; }
    int writing() const { return ends_[1]; }
    void close_writing() {
        if (writing() >= 0) {
            close(std::exchange(ends_[1], -1));
        }
    }

private:
    std::array<int, 2> ends_{};
};

pid_t spawn(std::vector<std::string> arguments, int output) {
    std::vector<char*> pointers(arguments.size() + 1, nullptr);
    std::transform(arguments.begin(), arguments.end(), pointers.begin(),
                   [](std::string& text) { return text.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments.front().c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(),
                                fmt::format("cannot run {}", arguments.front()));
    }
    return child;
}

/// Reads until the other end closes or a stop is asked for.
std::string read_output(int descriptor, const std::stop_token& stop) {
    std::string output;
    std::array<char, 4096> buffer{};
    while (!stop.stop_requested()) {
        pollfd readable{descriptor, POLLIN, 0};
        if (poll(&readable, 1, stop_check_milliseconds) <= 0) {
            continue;
        }
        const ssize_t count = read(descriptor, buffer.data(), buffer.size());
        if (count <= 0) {
            break;
        }
        output.append(buffer.data(), static_cast<std::size_t>(count));
        output.erase(0, output.size() - std::min(output.size(), ProgramResult::kept_output_bytes));
    }
    return output;
}

} // namespace

ProgramResult run_program(const std::vector<std::string>& arguments, const std::stop_token& stop) {
    if (arguments.empty()) {
        throw std::runtime_error("no program to run");
    }
    Pipe output;
    const pid_t child = spawn(arguments, output.writing());
    output.close_writing();
    ProgramResult result{.output = read_output(output.reading(), stop)};
    if (stop.stop_requested()) {
        kill(child, SIGKILL);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    result.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : signalled_exit_base + WTERMSIG(status);
    return result;
}

} // namespace tutti::engine
