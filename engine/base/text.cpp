#include "engine/base/text.h"

#include "engine/base/double_from_chars.h"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tutti {
namespace {

/// A part takes 16 bytes, so a file of nothing but separators would otherwise take gigabytes.
constexpr std::size_t most_parts = std::size_t{1} << 21;

template <typename Number, typename Read>
std::optional<Number> parse_whole(std::string_view text, Read read) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const auto [end, error] = read(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Each stretch that is not UTF-8 becomes U+FFFD, and each control character a space unless they are kept.
std::string mended(std::string_view bytes, bool keeps_controls) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        utf8proc_int32_t c = 0;
        const utf8proc_ssize_t size =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &c);
        auto taken = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(size, 1));
        if (size < 0) {
            while (!is_continuation(bytes.front()) && taken < bytes.size() && is_continuation(bytes[taken])) {
                ++taken;
            }
            text += "\uFFFD";
        } else {
            text +=
                keeps_controls || utf8proc_category(c) != UTF8PROC_CATEGORY_CC ? bytes.substr(0, taken) : " ";
        }
        bytes.remove_prefix(taken);
    }
    return text;
}

} // namespace

std::string to_lower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return to_lower(c); });
    return lower;
}

std::string to_upper(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    return upper;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator);
         end != std::string_view::npos && parts.size() + 1 < most_parts; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(words.size() + 1 < most_parts ? text.substr(0, text.find_first_of(" \t\r\n")) : text);
    }
    return words;
}

std::optional<double> parse_number(std::string_view text) {
    const auto number = parse_whole<double>(text, double_from_chars);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<long long> parse_integer(std::string_view text) {
    return parse_whole<long long>(text, [](const char* first, const char* last, long long& value) {
        return std::from_chars(first, last, value);
    });
}

std::string valid_utf8(std::string_view bytes) {
    return mended(bytes, true);
}

std::string printable(std::string_view bytes) {
    return mended(bytes, false);
}

} // namespace tutti
