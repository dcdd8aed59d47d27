#include "charts/formats/source.h"

#include "charts/limits.h"
#include "charts/source_locator.h"
#include "engine/base/text.h"

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>

namespace tutti::charts {
namespace {

constexpr std::uintmax_t head_bytes = std::uintmax_t{64} << 10;

enum class Longer { refuse, cut };

std::optional<std::string> read_up_to(const Source& source, std::uintmax_t limit, Longer longer) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(source.path(), failure);
    if (failure) {
        std::error_code ignored;
        source.error({}, std::filesystem::is_other(source.path(), ignored)
                             ? "this is a pipe or a device; only regular files are read"
                             : "cannot read the file: " + failure.message());
        return std::nullopt;
    }
    if (size > limit && longer == Longer::refuse) {
        source.error({}, fmt::format("the file is larger than the limit of {} MiB", limit >> 20));
        return std::nullopt;
    }
    std::ifstream stream(source.path(), std::ios::binary);
    if (!stream) {
        source.error({}, "cannot open the file; check its permissions");
        return std::nullopt;
    }
    std::string bytes(std::min(size, limit), '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

std::optional<SourceOffset> narrowed(std::optional<std::size_t> offset) {
    return offset ? std::optional(static_cast<SourceOffset>(*offset)) : std::nullopt;
}

} // namespace

std::optional<std::string> Source::read_text() const {
    std::optional<std::string> text = read_up_to(*this, limits::text_bytes, Longer::refuse);
    if (!text) {
        return std::nullopt;
    }
    if (text->starts_with("\xFF\xFE") || text->starts_with("\xFE\xFF")) {
        error({}, "the file is UTF-16; save it as UTF-8");
        return std::nullopt;
    }
    if (text->starts_with(byte_order_mark)) {
        std::fill_n(text->begin(), byte_order_mark.size(), ' ');
    }
    // Most charts are all ASCII, which is several times quicker to pass over than to decode.
    const auto past_ascii =
        std::find_if(text->begin(), text->end(), [](unsigned char c) { return c >= 0x80; });
    if (const auto invalid = utf8::find_invalid(past_ascii, text->end()); invalid != text->end()) {
        warning(invalid - text->begin(),
                "the file is not UTF-8, so some characters are lost; save it as UTF-8", "encoding");
    }
    return text;
}

std::optional<std::string> Source::read_head() const {
    std::optional<std::string> head = read_up_to(*this, head_bytes, Longer::cut);
    if (head && head->starts_with(byte_order_mark)) {
        head->erase(0, byte_order_mark.size());
    }
    return head;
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
