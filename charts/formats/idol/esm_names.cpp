#include "charts/formats/idol/esm_names.h"

#include "charts/formats/source.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <utility>

namespace tutti::charts::idol::esm {
namespace {

constexpr std::array name_fields{std::pair{"title", &Song::title}, std::pair{"artist", &Song::artist}};
/// Every token has one of these, or is a `g` and a number.
constexpr std::string_view token_marks = "!?~@#=_";

/// What the `%21` at the start of the text stands for. Any other percent sign is just that.
std::optional<char> escape_at(std::string_view text) {
    unsigned char code = 0;
    const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                           std::from_chars(&text[1], text.data() + 3, code, 16).ptr == text.data() + 3;
    const auto meant = static_cast<char>(code);
    return is_escape && (token_marks.find(meant) != std::string_view::npos || to_lower(meant) == 'g' ||
                         meant == '%')
               ? std::optional(meant)
               : std::nullopt;
}

std::string with_escapes(std::string_view name) {
    std::string text;
    for (; !name.empty(); name.remove_prefix(1)) {
        const bool is_group = to_lower(name[0]) == 'g' && name.size() > 1 && is_digit(name[1]);
        if (is_group || token_marks.find(name[0]) != std::string_view::npos || escape_at(name)) {
            text += fmt::format("%{:02X}", static_cast<int>(name[0]));
        } else {
            text += name[0];
        }
    }
    return text;
}

std::string without_escapes(std::string_view text) {
    std::string name;
    while (!text.empty()) {
        const std::optional<char> meant = escape_at(text);
        name += meant.value_or(text[0]);
        text.remove_prefix(meant ? 3 : 1);
    }
    return name;
}

} // namespace

void read_names(std::string_view text, Song& song) {
    for (std::string_view line = take_line(text); !line.empty(); line = take_line(text)) {
        const std::size_t colon = line.starts_with("//") ? line.find(':') : std::string_view::npos;
        for (const auto& [key, field] : name_fields) {
            if (colon != std::string_view::npos && (song.*field).empty() &&
                equal_ignoring_case(trim(line.substr(2, colon - 2)), key)) {
                song.*field = without_escapes(trim(line.substr(colon + 1)));
            }
        }
    }
}

std::string name_lines(const Song& song) {
    std::string lines;
    for (const auto& [key, field] : name_fields) {
        if (!(song.*field).empty()) {
            lines += fmt::format("// {}: {}\n", key, with_escapes(printable(song.*field)));
        }
    }
    return lines;
}

} // namespace tutti::charts::idol::esm
