#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u"\uFEFF" + std::u16string(text)) {
        const auto low = static_cast<char>(unit & 0xFF);
        const auto high = static_cast<char>(unit >> 8);
        bytes += {big_endian ? high : low, big_endian ? low : high};
    }
    return bytes;
}

Song simfile_titled(const std::string& title) {
    return tests::song_of(tests::load_text(
        "a.sm", "#TITLE:" + title + ";\n#BPMS:0=60;\n#NOTES:dance-single::Easy:1::\n1000\n;"));
}

TEST_CASE("text in a legacy encoding is read") {
    CHECK(simfile_titled("D\xE9j\xE0 vu \x96 l\x92\xE9t\xE9 \xE0 la fen\xEAtre").title ==
          "Déjà vu – l’été à la fenêtre");
    // The last byte is a backslash, which would escape the semicolon.
    CHECK(simfile_titled(
              "\x96\xE9\x8D\xF7\x82\xCC\x82\xA4\x82\xBD\x82\xC6\x82\xA0\x82\xC8\x82\xBD\x82\xCC\x83\x5C")
              .title == "夜桜のうたとあなたのソ");
}

TEST_CASE("UTF-16 is recognised and read, and its mistakes keep their lines and columns") {
    for (const bool big_endian : {false, true}) {
        const tests::ScratchFolder folder;
        folder.write("a.json", as_utf16(u"{\"chartVersion\": \"1-EE\", \"metadata\": {\"name\": \"夜桜\"}}",
                                        big_endian));
        folder.write("readme.txt", as_utf16(u"Enjoy", big_endian));
        const LoadedSong loaded = load_song(folder.path());
        CHECK(tests::song_of(loaded).title == "夜桜");
        CHECK(tests::remarks_of(loaded.diagnostics) ==
              "1:1: warning: the file is not UTF-8, and was read as UTF-16; save it as UTF-8\n");

        const Diagnostic mistake =
            tests::load_text("a.json",
                             as_utf16(u"{\"chartVersion\": \"1-EE\",\r\n\"夜桜\": oops}", big_endian))
                .diagnostics.back();
        CHECK(std::pair(mistake.line, mistake.column) == std::pair<std::size_t, std::size_t>(2, 7));
        CHECK(mistake.excerpt == "\"夜桜\": oops}");
    }
}

TEST_CASE("a character that straddles the end of a file's head is still UTF-8") {
    for (const std::size_t shift : {0U, 1U, 2U}) {
        std::string text =
            R"({"chartVersion": "1-EE", "metadata": {"name": "夜"}} )" + std::string(shift, ' ');
        while (text.size() < 70'000) {
            text += "桜";
        }
        const LoadedSong loaded = tests::load_text("a.json", text);
        CHECK(tests::song_of(loaded).title == "夜");
        CHECK(loaded.diagnostics.empty());
    }
}

} // namespace
} // namespace tutti::charts
