#include "engine/base/win32.h"
#include "engine/platform/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <utility>

namespace tutti::engine {
namespace {

bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

} // namespace

struct StandardStreams::Before {
    UINT code_page = 0;
    DWORD error_mode = 0;
};

StandardStreams::StandardStreams() : before_(std::make_unique<Before>()) {
    // A program with no console of its own may still use that of the one that started it.
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    are_errors_lost_ = !has_console && !is_connected(STD_ERROR_HANDLE);
    for (const auto& [stream, file] : {std::pair(STD_OUTPUT_HANDLE, stdout), {STD_ERROR_HANDLE, stderr}}) {
        if (is_console(stream) || !is_connected(stream)) {
            // Writing to no stream at all would count as a failure.
            std::freopen(has_console ? "CONOUT$" : "NUL", "wb", file);
        }
        _setmode(_fileno(file), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    before_->code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &before_->error_mode) != 0) {
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE),
                       before_->error_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

StandardStreams::~StandardStreams() {
    std::fflush(stdout);
    SetConsoleOutputCP(before_->code_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), before_->error_mode);
}

bool errors_go_to_terminal() {
    return is_console(STD_ERROR_HANDLE);
}

} // namespace tutti::engine
