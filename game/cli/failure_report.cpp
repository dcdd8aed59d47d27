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

/// Nothing breaks the lines of a message box under X11.
std::string wrapped(std::string_view text) {
    constexpr std::size_t width = 90;
    std::string lines;
    std::size_t used = 0;
    for (const std::string_view word : split_words(text)) {
        if (used > 0) {
            used = used + word.size() < width ? used + 1 : 0;
            lines += used > 0 ? ' ' : '\n';
        }
        lines += word;
        used += word.size();
    }
    return lines;
}

std::string last_remarks(std::string_view errors) {
    constexpr std::size_t most_remarks = 4;
    constexpr std::string_view mark = "tutti: error: ";
    const std::vector<std::string_view> lines = split(trim(errors), '\n');
    std::string remarks;
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_remarks))) {
        const std::string_view remark = line.substr(line.starts_with(mark) ? mark.size() : 0);
        remarks +=
            wrapped(line.starts_with(mark) ? to_upper(remark.substr(0, 1)).append(remark.substr(1)) + '.'
                                           : std::string(remark)) +
            '\n';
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

} // namespace tutti::cli
