#include "charts/formats/idol/esm_names.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

#include <string>

namespace tutti::charts {

TEST_CASE("an esm chart is named by its comments, or else by its music's tags, or else by its file") {
    const tests::ScratchFolder folder;
    const auto names_with = [&](const std::string& comments) {
        const ReadOptions options{.read_tags = [](const std::filesystem::path&) {
            return MusicTags{"Tagged", "Band"};
        }};
        const Song song =
            tests::song_of(load_song(folder.write("Kite Hard.txt", comments + "HARD_LEVEL_1 1@O0"), options));
        return song.title + "|" + song.artist;
    };
    CHECK(names_with("") == "Kite|");
    folder.write("Kite.ogg", "sound");
    CHECK(names_with("") == "Tagged|Band");
    CHECK(names_with("//Title : Go! 100% 1:2\r\n") == "Go! 100% 1:2|Band");
    CHECK(names_with("// artist: Wren\n// title: A\n// title: B\n") == "A|Wren");
}

TEST_CASE("an esm chart's names are written with no token in them, and read back whole") {
    const Song song{.title = "G1 g2 go! why? ~ 1#0:4:9 v=x >1@2 HARD_LEVEL_3 %21 %2 100%", .artist = "凧"};
    const std::string lines = idol::esm::name_lines(song);
    CHECK(lines.find_first_of("!?~@#=_") == std::string::npos);
    CHECK(lines.starts_with("// title: %471 %672 go%21"));
    Song again;
    idol::esm::read_names(lines, again);
    CHECK(again.title == song.title);
    CHECK(again.artist == song.artist);
}

} // namespace tutti::charts
