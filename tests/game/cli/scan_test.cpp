#include "game/library/songs/song_index.h"
#include "tests/support/media_files.h"
#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

TEST_CASE("scan adds a folder, and reads it again only when it changes") {
    const ScratchFolder folder;
    folder.write("songs/a/a.sm", "#NOTES:dance-single:::::1000;#NOTES:dance-solo:::::1000;");
    const auto scan = [&](const std::vector<std::string>& arguments) {
        return run_tutti(arguments, folder / "home");
    };
    CHECK(scan({"scan", folder / "songs", "--json"}).out ==
          "{\"songs\":1,\"charts\":2,\"parsed\":1,\"passed_over\":0,\"skipped\":[]}\n");
    CHECK(scan({"scan"}).out == "songs: 1 (0 read afresh), charts: 2, skipped: 0\n");
    CHECK(scan({"scan", "--afresh"}).out == "songs: 1 (1 read afresh), charts: 2, skipped: 0\n");

    folder.write("songs/b/b.sm", "");
    const TuttiRun with_bad_file = scan({"scan", "--json"});
    CHECK(with_bad_file.status == 0);
    CHECK(with_bad_file.out.find("b.sm\",\"reason\":\"line 1: ") != std::string::npos);
    CHECK(scan({"scan", folder / "nowhere"}).status == 1);
}

TEST_CASE("an esm chart has its music's tags in info and in the library, and follows new ones") {
    const ScratchFolder folder;
    const std::string chart = folder.write("songs/a/hard.txt", "HARD_LEVEL_1 1@O0");
    const library::UserFolders home = library::UserFolders::under(folder / "home");
    for (const std::string title : {"Kite", "String"}) {
        make_with_ffmpeg(folder / "songs/a/music.ogg",
                         "-f lavfi -i sine=d=0.1 -metadata artist=Wren -metadata title=" + title);
        CHECK(run_tutti({"info", chart, "--json"}).out.find(title) != std::string::npos);
        run_tutti({"scan", folder / "songs"}, home.data);
        const library::Catalogue catalogue = library::SongIndex(home).load();
        REQUIRE(catalogue.songs().size() == 1);
        CHECK(catalogue.songs().front().title == title);
        CHECK(catalogue.songs().front().artist == "Wren");
    }
}

TEST_CASE("scores lists each result with its title, date and replay") {
    CHECK(run_tutti({"scores", "--json"}).out == "[]\n");

    const ScratchFolder home;
    std::filesystem::copy("tests/fixtures/format-1", home.path(), std::filesystem::copy_options::recursive);
    const std::string json = run_tutti({"scores", "--json"}, home.path()).out;
    CHECK(json.starts_with("[{\"title\":\"Format one\","));
    CHECK(json.find("\"replay\":\"" + (home / "replays").string()) != std::string::npos);
    CHECK(json.find("\"judgements\":{\"w1\":1,\"w2\":1,\"w3\":1,") != std::string::npos);
    CHECK(run_tutti({"scores"}, home.path()).out.ends_with("Format one  Easy\n"));
}

} // namespace
} // namespace tutti::tests
