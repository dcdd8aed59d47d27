#include "engine/base/win32.h"
#include "engine/platform/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <iostream>
#include <optional>
#include <utility>

namespace tutti::engine {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool is_connected(std::FILE* stream) {
    return _fileno(stream) >= 0 && GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

bool is_console(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

/// While it lives, a stream's UTF-8 reaches a console as UTF-16, whatever the console's code page.
class ConsoleText final : public std::streambuf {
public:
    ConsoleText(std::ostream& stream, std::FILE* file)
        : stream_(stream), before_(stream.rdbuf(this)), console_(handle_of(file)) {
        GetConsoleMode(console_, &mode_before_);
        SetConsoleMode(console_, mode_before_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~ConsoleText() override {
        sync();
        SetConsoleMode(console_, mode_before_);
        stream_.rdbuf(before_);
    }

private:
    /// A line is written whole, so that no character is cut in two.
    int_type overflow(int_type c) override {
        if (c != traits_type::eof()) {
            line_ += traits_type::to_char_type(c);
        }
        if (c == '\n') {
            sync();
        }
        return traits_type::not_eof(c);
    }

    int sync() override {
        const std::wstring text = win32::widen(std::exchange(line_, {}));
        WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()), nullptr, nullptr);
        return 0;
    }

    std::ostream& stream_;
    std::streambuf* before_;
    HANDLE console_;
    DWORD mode_before_ = 0;
    std::string line_;
};

} // namespace

struct StandardStreams::State {
    std::optional<ConsoleText> output;
    std::optional<ConsoleText> errors;
};

StandardStreams::StandardStreams() : state_(std::make_unique<State>()) {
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
    if (is_console(stdout)) {
        state_->output.emplace(std::cout, stdout);
        // Else an error on one thread would flush the line that another is writing.
        std::cerr.tie(nullptr);
    }
    if (is_console(stderr)) {
        state_->errors.emplace(std::cerr, stderr);
    }
}

StandardStreams::~StandardStreams() = default;

bool errors_go_to_terminal() {
    return is_console(stderr);
}

} // namespace tutti::engine
