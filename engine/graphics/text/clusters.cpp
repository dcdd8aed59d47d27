#include "engine/graphics/text/clusters.h"

#include <utf8proc.h>

namespace tutti::engine {
namespace {

const utf8proc_property_t& properties_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t decoded = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &decoded);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    const char32_t character = length > 0 ? static_cast<char32_t>(decoded) : U'\uFFFD';
    const bool control = properties_of(character).category == UTF8PROC_CATEGORY_CC ||
                         character == U'\u2028' || character == U'\u2029';
    return control ? U' ' : character;
}

/// A virama, and a Thai vowel that is written first, belong with the next letter. Unicode's grapheme
/// clusters part them.
bool binds(char32_t before, char32_t after) {
    constexpr int virama_class = 9;
    return (properties_of(before).combining_class == virama_class || (before >= U'เ' && before <= U'ไ')) &&
           properties_of(after).category == UTF8PROC_CATEGORY_LO;
}

} // namespace

TextDirection direction_of(std::string_view text) {
    while (!text.empty()) {
        switch (properties_of(take_character(text)).bidi_class) {
        case UTF8PROC_BIDI_CLASS_L: return TextDirection::left_to_right;
        case UTF8PROC_BIDI_CLASS_R:
        case UTF8PROC_BIDI_CLASS_AL: return TextDirection::right_to_left;
        default: break;
        }
    }
    return TextDirection::left_to_right;
}

void take_cluster(std::string_view& text, std::u32string& characters) {
    characters.assign(1, take_character(text));
    utf8proc_int32_t state = 0;
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const char32_t next = take_character(rest);
        if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(characters.back()),
                                             static_cast<utf8proc_int32_t>(next), &state) &&
            !binds(characters.back(), next)) {
            break;
        }
        characters.push_back(next);
    }
    characters.resize(static_cast<std::size_t>(utf8proc_normalize_utf32(
        reinterpret_cast<utf8proc_int32_t*>(characters.data()), std::ssize(characters),
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE))));
}

bool is_invisible(char32_t character) {
    return properties_of(character).ignorable != 0;
}

bool is_of_joined_script(char32_t character) {
    return character >= 0x0600 && character < 0x0E00;
}

bool may_begin_line(char32_t character) {
    constexpr std::u32string_view closing = U"、。，．！？」』）ーっゃゅょッャュョ";
    return properties_of(character).charwidth == 2 && closing.find(character) == std::u32string_view::npos;
}

} // namespace tutti::engine
