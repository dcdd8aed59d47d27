#include "charts/formats/source.h"

#include "charts/limits.h"
#include "charts/text_file.h"
#include "engine/base/archived_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tutti::charts {
namespace {

constexpr std::uintmax_t head_bytes = std::uintmax_t{64} << 10;

std::optional<std::uintmax_t> size_of(const Source& source) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(source.path(), failure);
    if (std::error_code ignored; failure) {
        source.error({}, std::filesystem::is_other(source.path(), ignored)
                             ? "this is a pipe or a device; only regular files are read"
                             : "cannot read the file: " + failure.message());
    }
    return failure ? std::nullopt : std::optional(size);
}

bool is_open(const TextFile& file, const Source& source) {
    if (file.stream->fail()) {
        source.error({}, "cannot open the file; check its permissions");
    }
    return !file.stream->fail();
}

std::string read_up_to(std::istream& stream, std::uintmax_t limit) {
    const std::streamoff size = std::max<std::streamoff>(stream.seekg(0, std::ios::end).tellg(), 0);
    std::string bytes(std::min(static_cast<std::uintmax_t>(size), limit), '\0');
    bytes.resize(static_cast<std::size_t>(stream.seekg(0).read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
}

std::optional<SourceOffset> narrowed(std::optional<std::size_t> offset) {
    return offset ? std::optional(static_cast<SourceOffset>(*offset)) : std::nullopt;
}

} // namespace

std::unique_ptr<std::istream> Source::open(std::uintmax_t limit, Encoding encoding) const {
    if (is_archived(path_)) {
        try {
            return std::make_unique<std::istringstream>(read_archived(path_));
        } catch (const std::runtime_error& failure) {
            error({}, fmt::format("cannot unpack the file: {}", failure.what()));
            return nullptr;
        }
    }
    const std::optional<std::uintmax_t> size = size_of(*this);
    if (!size) {
        return nullptr;
    }
    if (*size > limit) {
        error({}, fmt::format("the file is larger than the limit of {} MiB", limit >> 20));
        return nullptr;
    }
    TextFile file = open_text(path_, encoding == Encoding::kept ? 0 : *size);
    if (!file.encoding.empty()) {
        warning({}, fmt::format("the file is not UTF-8, and was read as {}; save it as UTF-8", file.encoding),
                "encoding");
    }
    return is_open(file, *this) ? std::move(file.stream) : nullptr;
}

std::optional<std::string> Source::read_text(Encoding encoding) const {
    const std::unique_ptr<std::istream> stream = open(limits::text_bytes, encoding);
    if (!stream) {
        return std::nullopt;
    }
    std::string text = read_up_to(*stream, UINTMAX_MAX);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        error({}, "the file is UTF-16; save it as UTF-8");
        return std::nullopt;
    }
    if (text.starts_with(byte_order_mark)) {
        std::fill_n(text.begin(), byte_order_mark.size(), ' ');
    }
    if (const std::size_t invalid = end_of_utf8(text); invalid < text.size()) {
        warning(invalid, "the file is not UTF-8, so some characters are lost; save it as UTF-8", "encoding");
    }
    return text;
}

std::optional<std::string> Source::read_bytes(std::uintmax_t limit) const {
    const std::unique_ptr<std::istream> stream = open(limit, Encoding::kept);
    return stream ? std::optional(read_up_to(*stream, UINTMAX_MAX)) : std::nullopt;
}

std::optional<std::string> Source::read_head() const {
    const TextFile file = open_text(path_, head_bytes);
    if (!size_of(*this) || !is_open(file, *this)) {
        return std::nullopt;
    }
    const std::string head = read_up_to(*file.stream, head_bytes);
    return head.substr(head.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

void Source::error(std::optional<std::size_t> offset, std::string message) const {
    diagnostics_->report(Severity::error, path_, narrowed(offset), std::move(message));
}

void Source::warning(std::optional<std::size_t> offset, std::string message, std::string_view rule) const {
    diagnostics_->report(Severity::warning, path_, narrowed(offset), std::move(message), rule);
}

bool Source::is_hopeless() const {
    return diagnostics_->error_count() > limits::diagnostics;
}

std::string_view take_line(std::string_view& text) {
    const auto start = std::ranges::find_if_not(text, is_space);
    const auto end = std::find_if(start, text.end(), [](char c) { return c == '\n' || c == '\r'; });
    text = {end, text.end()};
    return trim({start, end});
}

} // namespace tutti::charts
