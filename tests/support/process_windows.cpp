#include "engine/base/host_clock.h"
#include "engine/base/text.h"
#include "engine/base/win32.h"
#include "engine/base/windows_rules.h"
#include "tests/support/process.h"

#include <fmt/format.h>

#include <map>
#include <stdexcept>

namespace tutti::tests {
namespace {

/// Null but under Wine.
const auto unix_name_of = reinterpret_cast<char* (*)(const wchar_t*)>(
    reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name")));

bool is_windows_program(const std::string& name) {
    return unix_name_of == nullptr || name.ends_with(".exe") || name.ends_with(".com");
}

void replace_all(std::string& text, std::string_view part, std::string_view with) {
    for (std::size_t place = 0; (place = text.find(part, place)) != std::string::npos; place += with.size()) {
        text.replace(place, part.size(), with);
    }
}

/// One word for the shell of Wine's host, with that system's paths.
std::string host_word(std::string word) {
    static const std::string drive_c = unix_name_of(L"C:\\");
    replace_all(word, "C:/", drive_c + '/');
    replace_all(word, "Z:/", "/");
    replace_all(word, "'", R"('\'')");
    return '\'' + word + '\'';
}

/// This process's variables, with the entries laid over them.
std::wstring environment_block(const std::vector<std::string>& entries) {
    std::map<std::string, std::wstring> by_name;
    const auto set = [&](const std::wstring& entry) {
        by_name[to_upper(utf8_of(entry.substr(0, entry.find(L'=', 1))))] = entry;
    };
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                           FreeEnvironmentStringsW);
    for (const wchar_t* entry = own.get(); *entry != 0; entry += std::wcslen(entry) + 1) {
        set(entry);
    }
    for (const std::string& entry : entries) {
        set(win32::widen(entry));
    }
    std::wstring block;
    for (const auto& [name, entry] : by_name) {
        block.append(entry).push_back(0);
    }
    return block;
}

win32::Handle start(const std::vector<std::string>& command, const std::vector<std::string>& environment,
                    const ScratchFolder& outputs) {
    const auto output = [&](const char* name) {
        SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
        return win32::Handle(CreateFileW((outputs / name).c_str(), GENERIC_WRITE,
                                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                                         OPEN_ALWAYS, 0, nullptr));
    };
    const win32::Handle out = output("out");
    const win32::Handle err = output("err");
    STARTUPINFOW how{
        .cb = sizeof how, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = out.get(), .hStdError = err.get()};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, win32::widen(windows_command_line(command)).data(), nullptr, nullptr, TRUE,
                       CREATE_UNICODE_ENVIRONMENT, environment_block(environment).data(), nullptr, &how,
                       &started) == 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
    const win32::Handle thread(started.hThread);
    return win32::Handle(started.hProcess);
}

/// Wine starts its host's programs, such as ffmpeg and xdotool, but gives no handle to them. So a script
/// leaves the id and the exit status in files.
void start_on_host(const std::vector<std::string>& command, const std::vector<std::string>& environment,
                   const ScratchFolder& folder) {
    std::string words;
    for (const auto* list : {&environment, &command}) {
        for (const std::string& word : *list) {
            words += ' ' + host_word(word);
        }
    }
    const Path script = folder.write(
        "script", fmt::format("to={}; env{} >\"$to/out\" 2>\"$to/err\" & echo $! >\"$to/id\"; wait $!; "
                              "echo $? >\"$to/status\"",
                              host_word(folder.path()), words));
    start({"Z:/bin/sh", unix_name_of(script.c_str())}, {}, folder);
}

} // namespace

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    if (is_windows_program(command.front())) {
        handle_ = start(command, environment, scratch_);
        id_ = static_cast<int>(GetProcessId(handle_.get()));
    } else {
        start_on_host(command, environment, scratch_);
        eventually([this] { return read_file(scratch_ / "id").ends_with('\n'); });
        id_ = std::stoi(read_file(scratch_ / "id"));
    }
}

Process::~Process() {
    send_signal(0);
    wait();
}

void Process::send_signal(int /*number*/) {
    if (!running()) {
        return;
    }
    if (handle_) {
        TerminateProcess(handle_.get(), static_cast<UINT>(-1));
    } else {
        Process({"sh", "-c", fmt::format("kill {}", id_)}).wait();
    }
}

void Process::reap(bool waits) {
    while (!status_ && !handle_) {
        if (const std::string status = read_file(scratch_ / "status"); status.ends_with('\n')) {
            status_ = std::stoi(status);
        } else if (!waits) {
            return;
        }
        HostClock::sleep_for(std::chrono::milliseconds(5));
    }
    if (!status_ && WaitForSingleObject(handle_.get(), waits ? INFINITE : 0) == WAIT_OBJECT_0) {
        DWORD code = 0;
        FILETIME unused{};
        FILETIME kernel{};
        FILETIME user{};
        GetExitCodeProcess(handle_.get(), &code);
        GetProcessTimes(handle_.get(), &unused, &unused, &kernel, &user);
        processor_seconds_ =
            std::chrono::duration<double>(win32::ticks_of(kernel) + win32::ticks_of(user)).count();
        status_ = static_cast<int>(code);
    }
}

} // namespace tutti::tests
