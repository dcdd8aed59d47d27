#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace tutti::tests {

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    std::vector<std::string> words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (scratch_ / "out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (scratch_ / "err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    const int error = posix_spawnp(&id_, "env", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
}

Process::~Process() {
    send_signal(SIGTERM);
    if (!eventually([this] { return !running(); })) {
        send_signal(SIGKILL);
        wait();
    }
}

void Process::send_signal(int number) {
    if (running()) {
        kill(id_, number);
    }
}

void Process::reap(bool waits) {
    rusage used{};
    if (int status = 0; !status_ && wait4(id_, &status, waits ? 0 : WNOHANG, &used) == id_) {
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        processor_seconds_ = seconds(used.ru_utime) + seconds(used.ru_stime);
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
}

} // namespace tutti::tests
