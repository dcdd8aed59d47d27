#include "charts/lint/lint.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

/// The text of each block of a page that is fenced as `language`.
std::vector<std::string> examples_in(const std::filesystem::path& page, const std::string& language) {
    const std::string text = tests::read_file(page);
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> examples;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        examples.push_back(text.substr(at, text.find("```", at) - at));
    }
    return examples;
}

TEST_CASE("the manual's idol charts load, and pass every check") {
    for (const auto& [page, language] : {std::pair("ensemble.md", "esm"),
                                         {"../authoring.md", "esm"},
                                         {"livesim.md", "livesim"},
                                         {"bestdori-sif.md", "json"},
                                         {"siftrain.md", "json"}}) {
        const std::vector<std::string> examples =
            examples_in(std::filesystem::path("docs/formats") / page, language);
        CHECK_FALSE(examples.empty());
        for (const std::string& example : examples) {
            const LoadedSong loaded =
                tests::load_text(std::string("chart.") + language, example, {.style_advice = true});
            CHECK(tests::remarks_of(loaded.diagnostics) == "");
            CHECK(tests::remarks_of(lint::check_song(tests::song_of(loaded), {.disabled = {"no-music"}})) ==
                  "");
        }
    }
}

} // namespace
} // namespace tutti::charts
