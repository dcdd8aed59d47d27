#include "charts/formats/stepmania/writer/tag_text.h"

#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace tutti::charts::stepmania {
namespace {

/// Tags that the chart's own metadata would give wrongly: they name files, or other dialects' timing.
constexpr std::array<std::string_view, 13> stale_tags{
    "lyricspath", "cdimage", "discimage",   "animations",      "bgchanges1", "freezes",  "file",
    "gap",        "bpm",     "rowsperbeat", "beatspermeasure", "multiplier", "tickcount"};

} // namespace

std::string escaped(std::string_view text) {
    std::string result;
    // Blanks aside. After its tag's name, the first line has started already.
    bool starts_line = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        if (c == '\\' || c == ':' || c == ';' || (c == '#' && starts_line) ||
            (c == '/' && index > 0 && text[index - 1] == '/')) {
            result += '\\';
        }
        result += c;
        starts_line = c == '\n' || (starts_line && is_space(c));
    }
    return result;
}

void TagText::raw(std::string_view name, std::string_view value) {
    skip(name);
    text += fmt::format("#{}:{};\n", name, value);
}

void TagText::list(std::string_view name, const std::vector<std::string>& entries) {
    raw_if_any(name, fmt::to_string(fmt::join(entries, ",\n")));
}

void TagText::names(std::string_view name, const std::vector<std::string>& entries) {
    raw_if_any(name, fmt::to_string(fmt::join(entries, ",")));
}

void TagText::skip(std::string_view name) {
    known_.insert(to_lower(name));
}

void TagText::add_others(const Metadata& metadata) {
    for (const auto& [name, value] : metadata) {
        const auto is_plain = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); };
        if (!known_.contains(name) && std::ranges::count(stale_tags, name) == 0 &&
            std::ranges::all_of(name, is_plain)) {
            // An attack's colons are its own punctuation.
            raw(to_upper(name),
                name == "attacks" && value.find(';') == std::string::npos ? value : escaped(value));
        }
    }
}

} // namespace tutti::charts::stepmania
