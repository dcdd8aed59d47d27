#include "game/cli/failure_report.h"

#include "engine/base/replace_file.h"
#include "engine/base/text.h"
#include "engine/platform/error_box.h"
#include "game/library/user_folders.h"

#include <algorithm>
#include <iostream>
#include <span>

namespace tutti::cli {
namespace {

/// A sentence a line, as nothing breaks the lines of a message box under X11.
std::string as_sentences(std::string_view error) {
    std::string text = to_upper(error.substr(0, 1)).append(error.substr(1));
    for (std::size_t end = 0; (end = text.find(". ", end)) != std::string::npos;) {
        text[++end] = '\n';
    }
    return text.ends_with('.') ? text : text + '.';
}

std::string last_remarks(std::string_view errors) {
    constexpr std::size_t most_lines = 4;
    constexpr std::string_view mark = "tutti: error: ";
    const std::vector<std::string_view> lines = split(trim(errors), '\n');
    std::string remarks;
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_lines))) {
        remarks += line.starts_with(mark) ? as_sentences(line.substr(mark.size())) : std::string(line);
        remarks += '\n';
    }
    return remarks;
}

} // namespace

FailureReport::FailureReport() : stream_(std::cerr.rdbuf(this)) {}

FailureReport::~FailureReport() {
    std::cerr.rdbuf(stream_);
}

void FailureReport::show() {
    const std::scoped_lock lock(mutex_);
    std::string message = last_remarks(valid_utf8(kept_));
    std::error_code ignored;
    for (const auto& folder : {library::user_folders().data, std::filesystem::temp_directory_path(ignored)}) {
        const std::filesystem::path log = folder / "tutti.log";
        if (!replace_file(log, "tutti " TUTTI_VERSION "\n" + kept_)) {
            message += "\nThe log is " + utf8_of(log);
            break;
        }
    }
    engine::show_error_box("Tutti cannot go on", message);
}

std::streamsize FailureReport::xsputn(const char* text, std::streamsize count) {
    constexpr std::size_t most_bytes = std::size_t{64} << 10U;
    const std::scoped_lock lock(mutex_);
    kept_.append(text, static_cast<std::size_t>(count));
    if (kept_.size() > 2 * most_bytes) {
        kept_.erase(0, kept_.size() - most_bytes);
    }
    stream_->sputn(text, count);
    return count;
}

FailureReport::int_type FailureReport::overflow(int_type c) {
    if (c != traits_type::eof()) {
        const char byte = traits_type::to_char_type(c);
        xsputn(&byte, 1);
    }
    return traits_type::not_eof(c);
}

int FailureReport::sync() {
    const std::scoped_lock lock(mutex_);
    stream_->pubsync();
    return 0;
}

} // namespace tutti::cli
