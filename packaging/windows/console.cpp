// tutti.com, which runs the tutti.exe beside it. A terminal does not wait for a program that has no console,
// and takes `.com` before `.exe`, so this is what `tutti` means there.

#include "engine/base/win32.h"

#include <cstdio>

namespace {

/// tutti.exe hears these too, and must have time to save before the end of this program ends it.
BOOL WINAPI leave_to_tutti(DWORD request) {
    if (request == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

} // namespace

int main() {
    using namespace tutti;
    std::wstring program =
        win32::text_from([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
    program.erase(program.rfind(L'\\') + 1).append(L"tutti.exe");
    SetConsoleCtrlHandler(leave_to_tutti, TRUE);
    const win32::Handle job = win32::make_job();
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &started) == 0) {
        std::fputs("tutti: error: cannot start the tutti.exe beside tutti.com\n", stderr);
        return 1;
    }
    const win32::Handle thread(started.hThread);
    const win32::Handle process(started.hProcess);
    AssignProcessToJobObject(job.get(), process.get());
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}
