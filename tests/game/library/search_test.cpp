#include "game/library/songs/catalogue.h"

#include <doctest/doctest.h>

namespace tutti::library {
namespace {

using namespace std::chrono_literals;

const Lookups search_lookups{
    .game_place = [](std::string_view) { return std::size_t{0}; },
    .rules_named =
        [](std::string_view start) {
            using Names = std::vector<std::string_view>;
            return std::string_view("dance").starts_with(start) ? Names{"itg"}
                   : start == "sif"                             ? Names{"sif"}
                                                                : Names{};
        },
    .standing = [](const ChartEntry& chart) { return static_cast<Standing>(chart.index); }};

/// A chart's index is its standing.
const Catalogue searched_songs{{
    {.title = "Ash",
     .artist = "Birch",
     .pack = "Old Wood",
     .charts = {{.index = 2,
                 .difficulty = "Easy",
                 .level = 4,
                 .rules = "itg",
                 .lanes = 4,
                 .length = 90s,
                 .highest_bpm = 180},
                {.difficulty = "Hard",
                 .level = 11,
                 .rules = "itg",
                 .lanes = 8,
                 .length = 90s,
                 .highest_bpm = 180}}},
    {.title = "Birch",
     .pack = "Wood",
     .charts = {{.index = 4,
                 .level = 10.5,
                 .rules = "sif",
                 .note_count = 600,
                 .length = 150s,
                 .highest_bpm = 179.4F}}},
    {.title = "Cleared: level up", .charts = {{.index = 1, .rules = "itg", .highest_bpm = 200}}},
}};

std::string initials_found(std::string text) {
    std::string initials;
    for (const SongEntry* song : searched_songs.find({.text = std::move(text)}, search_lookups)) {
        initials += song->title.front();
    }
    return initials;
}

TEST_CASE("a search takes terms, all of which one chart must meet") {
    const std::vector<std::pair<std::string, std::string>> cases{{"level>10", "AB"},
                                                                 {"level>11", ""},
                                                                 {"level>=11", "A"},
                                                                 {"level=>11", "A"},
                                                                 {"level<5", "A"},
                                                                 {"level=10", "B"},
                                                                 {"level:10+", "B"},
                                                                 {"level!=10", "A"},
                                                                 {"level:5-10", "B"},
                                                                 {"level<=10", "AB"},
                                                                 {"LEVEL > 10  bpm < 180", "B"},
                                                                 {"ｌｅｖｅｌ＞１１", ""},
                                                                 {"bpm<180", "B"},
                                                                 {"bpm<=180", "AB"},
                                                                 {"bpm=179", "B"},
                                                                 {"length>2:00", "B"},
                                                                 {"length=90", "A"},
                                                                 {"notes>500", "B"},
                                                                 {"keys=8", "A"},
                                                                 {"game:dance", "AC"},
                                                                 {"game:da", "AC"},
                                                                 {"game: sif", "B"},
                                                                 {"difficulty:hard level<5", ""},
                                                                 {"unplayed", "A"},
                                                                 {"unplayed level<5", ""},
                                                                 {"played", "ABC"},
                                                                 {"failed", "C"},
                                                                 {"uncleared", "AC"},
                                                                 {"cleared", "AB"},
                                                                 {"fullcombo", "B"},
                                                                 {"allperfect", "B"},
                                                                 {"birch", "AB"},
                                                                 {"artist:birch", "A"},
                                                                 {"title:birch", "B"},
                                                                 {"pack:\"old wood\" ash", "A"},
                                                                 // Words that only look like terms.
                                                                 {"\"cleared\"", "C"},
                                                                 {"cleared:", "C"},
                                                                 {"level up", "C"},
                                                                 // Terms that are still being typed.
                                                                 {"level>", "ABC"},
                                                                 {"level:4-", "A"},
                                                                 {"length<2:", "AC"},
                                                                 {"pack:", "ABC"},
                                                                 {"\"", "ABC"}};
    for (const auto& search : cases) {
        CAPTURE(search.first);
        CHECK(initials_found(search.first) == search.second);
    }
}

TEST_CASE("a term that makes no sense finds nothing, and says why") {
    CHECK(initials_found("level>ten").empty());
    CHECK(Search("level>ten", search_lookups).mistake() == "level takes a number, as in level>10");
    CHECK(Search("game:chess", search_lookups).mistake().starts_with("No game is called chess"));
    CHECK(Search("level>10 ash", search_lookups).mistake().empty());
}

} // namespace
} // namespace tutti::library
