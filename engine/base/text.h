#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small text helpers. None depends on the locale, and letter case means ASCII letters only.
namespace tutti {

constexpr bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Whether a byte of UTF-8 carries on a character.
constexpr bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

std::string_view trim(std::string_view text);
/// Keeps empty parts. Both give at most 2^21 parts; the last then holds all the rest.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at runs of white space.
std::vector<std::string_view> split_words(std::string_view text);

/// The finite number that is the whole of `text`, white space aside.
std::optional<double> parse_number(std::string_view text);
std::optional<long long> parse_integer(std::string_view text);

/// Replaces bytes that are not UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view bytes);
/// Valid UTF-8 with every control character made a space, so that it cannot steer a terminal.
std::string printable(std::string_view bytes);

std::filesystem::path path_from_utf8(std::string_view text);
std::string utf8_of(const std::filesystem::path& path);

} // namespace tutti
