#include "tests/charts/formats/funkin/funkin_text.h"

namespace tutti::tests {
namespace {

/// Saves each example of a page that is fenced as ```LANGUAGE FILE.
void save_examples(const std::filesystem::path& page, const ScratchFolder& folder) {
    const std::string text = read_file(page);
    for (std::size_t fence = text.find("```"); fence != std::string::npos;) {
        const std::size_t start = text.find('\n', fence) + 1;
        const std::size_t end = text.find("```", start);
        if (const auto words = split_words(std::string_view(text).substr(fence, start - fence));
            words.size() == 2) {
            folder.write(words[1], text.substr(start, end - start));
        }
        fence = text.find("```", end + 3);
    }
}

TEST_CASE("the Funkin' examples in the manual load") {
    const ScratchFolder folder;
    save_examples("docs/formats/funkin.md", folder);
    save_examples("docs/formats/codename.md", folder);
    save_examples("docs/events.md", folder);
    folder.write("view/chart.cbin", "");
    for (const char* name : {"view/Inst.ogg", "view/Voices-Opponent.ogg", "view/Voices-Player.ogg"}) {
        folder.write(name, "");
    }
    for (const char* song : {"enigma", "psych", "vslice", "kite", "view"}) {
        CHECK(remarks_at(folder / song) == "");
    }
    for (const char* song : {"enigma", "psych", "vslice", "kite"}) {
        CHECK(spelled_notes(chart_at(folder / song)).starts_with("2000:1/0 2500:1/3+400 4000:0/0 4500:0/2!"));
    }
    CHECK(mentions(spelled_events(chart_at(folder / "enigma")), "4000:shake"));
    CHECK(chart_at(folder / "view").events.size() == 8);
}

} // namespace
} // namespace tutti::tests
