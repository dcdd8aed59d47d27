#include "game/library/packs/old_names.h"

#include "engine/base/text.h"

#include <iconv.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace tutti::library {
namespace {

std::optional<std::string> converted(std::string bytes, CodePage page) {
    iconv_t opened = iconv_open("UTF-8", page == CodePage::japanese ? "CP932" : "CP437");
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    constexpr std::size_t most_growth = 3;
    std::string text(bytes.size() * most_growth, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    if (iconv(opened, &from, &left, &to, &room) == SIZE_MAX) {
        return std::nullopt;
    }
    return text.substr(0, text.size() - room);
}

/// An accented letter and the next can pass for a Japanese one, but that then stands alone inside a Latin
/// word: `Pokémon` reads as `PokＮon`. Real Japanese comes in runs, or apart from Latin letters.
bool has_japanese_word(std::string_view text) {
    const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    const auto is_letter = [](char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; };
    for (const auto* end = text.begin(); end != text.end();) {
        const auto* start = std::find_if_not(end, text.end(), is_ascii);
        end = std::find_if(start, text.end(), is_ascii);
        const auto characters = (end - start) - std::count_if(start, end, is_continuation);
        const bool is_in_word =
            (start != text.begin() && is_letter(start[-1])) || (end != text.end() && is_letter(*end));
        if (characters > (is_in_word ? 1 : 0)) {
            return true;
        }
    }
    return false;
}

} // namespace

CodePage code_page_of(std::span<const std::string> names) {
    bool is_japanese = false;
    for (const std::string& name : names) {
        const std::optional<std::string> text = converted(name, CodePage::japanese);
        if (!text) {
            return CodePage::western;
        }
        is_japanese = is_japanese || has_japanese_word(*text);
    }
    return is_japanese ? CodePage::japanese : CodePage::western;
}

std::string name_in_utf8(std::string_view name, CodePage page) {
    return converted(std::string(name), page).value_or(valid_utf8(name));
}

} // namespace tutti::library
