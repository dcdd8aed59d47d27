#include "engine/base/win32.h"
#include "engine/platform/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace tutti::engine {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool is_connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

} // namespace

struct StandardStreams::Before {
    UINT code_page = 0;
    DWORD error_mode = 0;
};

StandardStreams::StandardStreams() : before_(std::make_unique<Before>()) {
    // A program with no console of its own may still use that of the one that started it.
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    are_errors_lost_ = !has_console && !is_connected(stderr);
    for (std::FILE* stream : {stdout, stderr}) {
        // Writing to no stream at all would count as a failure.
        if (is_connected(stream) || std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stream) != nullptr) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    before_->code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(handle_of(stderr), &before_->error_mode) != 0) {
        SetConsoleMode(handle_of(stderr), before_->error_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

StandardStreams::~StandardStreams() {
    std::fflush(stdout);
    SetConsoleOutputCP(before_->code_page);
    SetConsoleMode(handle_of(stderr), before_->error_mode);
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stderr), &mode) != 0;
}

} // namespace tutti::engine
