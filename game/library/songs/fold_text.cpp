#include "game/library/songs/fold_text.h"

#include "engine/base/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace tutti::library {
namespace {

/// For a character that is already decomposed and in lower case. Only the accents of Latin, Greek and
/// Cyrillic go: other marks, such as kana's and Thai's, make other sounds.
utf8proc_int32_t plain_character(utf8proc_int32_t code, void* /*unused*/) {
    constexpr std::u32string_view marked = U"øđħıłŧ‘’“”〜";
    constexpr std::string_view plain = "odhilt''\"\"~";
    constexpr char32_t ignored = U'\u00AD';
    const auto c = static_cast<char32_t>(code);
    if (const std::size_t place = marked.find(c); place != std::u32string_view::npos) {
        return static_cast<unsigned char>(plain[place]);
    }
    const bool is_accent = c >= U'\u0300' && c <= U'\u036F';
    const bool is_katakana = c >= U'ァ' && c <= U'ヶ';
    return static_cast<utf8proc_int32_t>(is_accent ? ignored : is_katakana ? c - U'ァ' + U'ぁ' : c);
}

std::string mapped(const std::string& text, int options, utf8proc_custom_func change = nullptr) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                            static_cast<utf8proc_option_t>(options), change, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    return size < 0 ? text : std::string(bytes, bytes + size);
}

} // namespace

std::string fold_text(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
        return to_lower(text);
    }
    return mapped(mapped(valid_utf8(text), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD),
                  UTF8PROC_COMPOSE | UTF8PROC_IGNORE, plain_character);
}

} // namespace tutti::library
