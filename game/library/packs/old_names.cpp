#include "game/library/packs/old_names.h"

#include "charts/encodings.h"
#include "engine/base/text.h"

#include <algorithm>
#include <optional>

namespace tutti::library {
namespace {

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

std::string code_page_of(const std::string& names) {
    const std::optional<std::string> japanese = charts::to_utf8(names, "CP932");
    return japanese && has_japanese_word(*japanese) ? "CP932" : "CP437";
}

std::string name_in_utf8(std::string_view name, const std::string& code_page) {
    return charts::to_utf8(std::string(name), code_page).value_or(valid_utf8(name));
}

} // namespace tutti::library
