#include "engine/base/program_folder.h"
#include "engine/base/text.h"
#include "engine/base/win32.h"
#include "engine/base/windows_rules.h"
#include "engine/platform/run_program.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tutti::engine {
namespace {

namespace fs = std::filesystem;

constexpr DWORD stop_check_milliseconds = 50;
/// As a shell reports a program that was killed.
constexpr UINT stopped_exit_code = 137;

/// Windows' own search would take a program from the current folder, which may be a stranger's pack. Only an
/// `.exe` will do: a batch file's arguments go through cmd.exe, where they can start commands.
fs::path find_program(const std::string& name) {
    const std::string folders = utf8_of(program_folder()) + ';' + utf8_of(win32::variable(L"PATH"));
    for (const std::string_view listed : split(folders, ';')) {
        std::string folder(listed);
        std::erase(folder, '"');
        const fs::path program = path_from_utf8(folder) / path_from_utf8(name + ".exe");
        if (std::error_code ignored;
            (program.is_absolute() || folder.starts_with("//")) && fs::is_regular_file(program, ignored)) {
            return program;
        }
    }
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                            fmt::format("cannot run {}", name));
}

/// It reads nothing, shows no console, and belongs to `job` before it can start another.
win32::Handle spawn(const std::vector<std::string>& arguments, HANDLE output, HANDLE job) {
    const fs::path program = find_program(arguments.front());
    std::vector<std::string> words = arguments;
    words.front() = utf8_of(program);
    std::wstring line = win32::widen(windows_command_line(words));
    const win32::Handle input = win32::open_existing("NUL", GENERIC_READ);
    // Otherwise it would inherit, and hold open, whatever file another thread is writing.
    std::array given{input.get(), output};
    for (HANDLE handle : given) {
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> bytes(size);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> only_given(
        reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes.data()), DeleteProcThreadAttributeList);
    InitializeProcThreadAttributeList(only_given.get(), 1, 0, &size);
    UpdateProcThreadAttribute(only_given.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, given.data(),
                              sizeof given, nullptr, nullptr);
    STARTUPINFOEXW start{.StartupInfo{.cb = sizeof start,
                                      .dwFlags = STARTF_USESTDHANDLES,
                                      .hStdInput = input.get(),
                                      .hStdOutput = output,
                                      .hStdError = output},
                         .lpAttributeList = only_given.get()};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                       &start.StartupInfo, &started) == 0) {
        throw std::system_error(win32::last_error(), "cannot run " + arguments.front());
    }
    const win32::Handle thread(started.hThread);
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(thread.get());
    return win32::Handle(started.hProcess);
}

/// Adds what the pipe holds now, and returns whether that was anything.
bool read_waiting(HANDLE pipe, std::string& output) {
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0 ||
        ReadFile(pipe, buffer.data(), buffer.size(), &count, nullptr) == 0) {
        return false;
    }
    output.append(buffer.data(), count);
    output.erase(0, output.size() - std::min(output.size(), ProgramResult::kept_output_bytes));
    return true;
}

} // namespace

ProgramResult run_program(const std::vector<std::string>& arguments, const std::stop_token& stop) {
    if (arguments.empty()) {
        throw std::runtime_error("no program to run");
    }
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(&ends[0], &ends[1], nullptr, ProgramResult::kept_output_bytes) == 0) {
        throw std::system_error(win32::last_error(), "cannot make a pipe");
    }
    const win32::Handle reading(ends[0]);
    const win32::Handle writing(ends[1]);
    const win32::Handle job = win32::make_job();
    const win32::Handle child = spawn(arguments, writing.get(), job.get());
    ProgramResult result;
    for (bool has_ended = false; !has_ended;) {
        if (stop.stop_requested()) {
            TerminateJobObject(job.get(), stopped_exit_code);
            TerminateProcess(child.get(), stopped_exit_code);
        }
        has_ended = WaitForSingleObject(child.get(), stop_check_milliseconds) != WAIT_TIMEOUT;
        while (!stop.stop_requested() && read_waiting(reading.get(), result.output)) {
        }
    }
    DWORD code = 0;
    GetExitCodeProcess(child.get(), &code);
    result.exit_code = static_cast<int>(code);
    return result;
}

} // namespace tutti::engine
