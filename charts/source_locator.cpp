#include "charts/source_locator.h"

#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts {
namespace {

/// Of a long line, shown on each side of the column.
constexpr std::size_t excerpt_bytes = 60;
constexpr std::size_t scan_bytes = std::size_t{64} << 10;

} // namespace

SourceLocator::SourceLocator(std::filesystem::path file)
    : file_(std::move(file)), stream_(open_text(file_).stream) {
    if (read(0, byte_order_mark.size()) == byte_order_mark) {
        offset_ = line_start_ = byte_order_mark.size();
    }
}

SourcePlace SourceLocator::locate(SourceOffset offset) {
    advance_to(offset);
    const std::size_t shown = std::min(offset_ - line_start_, excerpt_bytes);
    std::string before = read(offset_ - shown, shown);
    before.erase(before.begin(), std::ranges::find_if_not(before, is_continuation));
    before = valid_utf8(before);

    std::string after = read(offset_, excerpt_bytes + 1);
    std::size_t end = std::min({after.find_first_of("\r\n"), after.size(), excerpt_bytes});
    while (end > 0 && end < after.size() && is_continuation(after[end])) {
        --end;
    }
    after.resize(end);

    return {.line = line_,
            .column = column_,
            .excerpt = printable(before + after),
            .caret =
                before.size() - static_cast<std::size_t>(std::ranges::count_if(before, is_continuation))};
}

std::string SourceLocator::read(std::size_t from, std::size_t count) {
    std::string bytes(count, '\0');
    stream_->clear();
    stream_->seekg(static_cast<std::streamoff>(from));
    stream_->read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(stream_->gcount()));
    return bytes;
}

void SourceLocator::advance_to(std::size_t offset) {
    while (offset_ < offset) {
        const std::string bytes = read(offset_, std::min(offset - offset_, scan_bytes));
        if (bytes.empty()) {
            return;
        }
        for (const char byte : bytes) {
            ++offset_;
            if (byte == '\r' || byte == '\n') {
                line_ += byte == '\n' && previous_ == '\r' ? 0 : 1;
                line_start_ = offset_;
                column_ = 1;
            } else if (!is_continuation(byte)) {
                ++column_;
            }
            previous_ = byte;
        }
    }
}

} // namespace tutti::charts
