#include "engine/base/text.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tutti {
namespace {

/// A part takes 16 bytes, so a file of nothing but separators would otherwise take gigabytes.
constexpr std::size_t most_parts = std::size_t{1} << 21;

template <typename Number>
std::optional<Number> parse_whole(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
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
    const auto number = parse_whole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<long long> parse_integer(std::string_view text) {
    return parse_whole<long long>(text);
}

std::string valid_utf8(std::string_view bytes) {
    // The space keeps a sequence that the end cuts short from being an exception.
    std::string text = utf8::replace_invalid(std::string(bytes) + ' ');
    if (text.ends_with(' ')) {
        text.pop_back();
    }
    return text;
}

std::string printable(std::string_view bytes) {
    std::u32string characters = utf8::utf8to32(valid_utf8(bytes));
    std::ranges::replace_if(
        characters, [](char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }, U' ');
    return utf8::utf32to8(characters);
}

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace tutti
