#include "game/library/songs/fold_text.h"

#include "engine/base/text.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>

namespace tutti::library {
namespace {

/// Characters from `first` on, each replaced by the one at its place in `folded`.
struct FoldTable {
    char32_t first;
    std::u32string_view folded;
};

constexpr std::array<FoldTable, 4> fold_tables{{
    {U'À', U"aaaaaaæceeeeiiiiðnooooo×ouuuuyþßaaaaaaæceeeeiiiiðnooooo÷ouuuuyþy"},
    {U'Ā', U"aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiĳĳjjkkĸllllllllllnnnnnnnŋŋooooooœœrrrrrr"
           U"ssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"},
    {U'‘', U"''''\"\"\"\""},
    {U'｡', U"。「」、・をぁぃぅぇぉゃゅょっーあいうえおかきくけこさしすせそたちつてと"
           U"なにぬねのはひふへほまみむめもやゆよらりるれろわん\u3099\u309A"},
}};

/// Characters from `first` to `last`, moved so that `first` becomes `to`.
struct FoldShift {
    char32_t first;
    char32_t last;
    char32_t to;
};

/// In order: the result of one may be moved again by a later one.
constexpr std::array<FoldShift, 8> fold_shifts{{
    {U'！', U'～', U'!'},
    {U'\u3000', U'\u3000', U' '},
    {U'〜', U'〜', U'~'},
    {U'A', U'Z', U'a'},
    {U'Α', U'Ω', U'α'},
    {U'Ѐ', U'Џ', U'ѐ'},
    {U'А', U'Я', U'а'},
    {U'ァ', U'ヶ', U'ぁ'},
}};

char32_t fold_character(char32_t c) {
    for (const FoldTable& table : fold_tables) {
        if (c >= table.first && c - table.first < table.folded.size()) {
            return table.folded[c - table.first];
        }
    }
    for (const FoldShift& shift : fold_shifts) {
        c = c >= shift.first && c <= shift.last ? c - shift.first + shift.to : c;
    }
    return c;
}

/// Half-width kana and macOS file names write the voicing marks apart. A voiced kana is coded right
/// after its plain one. Returns false if `mark` is none.
bool join_mark(char32_t& kana, char32_t mark) {
    if (mark == U'\u3099') {
        kana = kana == U'う' ? U'ゔ' : kana >= U'か' && kana <= U'ほ' ? kana + 1 : kana;
    } else if (mark == U'\u309A') {
        kana = kana >= U'は' && kana <= U'ほ' ? kana + 2 : kana;
    }
    const bool is_accent = mark >= U'\u0300' && mark <= U'\u036F';
    return is_accent || mark == U'\u3099' || mark == U'\u309A';
}

} // namespace

std::string fold_text(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
        return to_lower(text);
    }
    std::u32string folded;
    for (const char32_t original : utf8::utf8to32(valid_utf8(text))) {
        const char32_t c = fold_character(original);
        if (folded.empty() || !join_mark(folded.back(), c)) {
            folded += c;
        }
    }
    return utf8::utf32to8(folded);
}

} // namespace tutti::library
