#include "charts/song.h"
#include "game/app/now_playing/now_playing_files.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>

#include <atomic>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;

NowPlaying playing(const std::string& title) {
    auto song = std::make_shared<charts::Song>();
    song->title = title;
    song->artist = "Wren";
    song->charts.emplace_back().difficulty = "Hard";
    return {.state = NowPlaying::State::playing,
            .song = song,
            .position = 62'500ms,
            .length = 190s,
            .score = 1234,
            .combo = 56,
            .accuracy = 0.99999};
}

} // namespace

TEST_CASE("now playing keeps any title as text") {
    const NowPlaying now = playing("\"A\"\n<b>{}</b>\\\x1b[2J");
    CHECK(now_playing_text(now) == "\"A\" <b>{}</b>\\ [2J — Wren\n"
                                   "Hard · 1:02 / 3:10 · playing\n"
                                   "Score 1234 · Combo 56 · 99.99%\n");
    CHECK(now_playing_json(now) ==
          R"({"state":"playing","title":"\"A\"\n<b>{}</b>\\\u001B[2J","artist":"Wren","difficulty":"Hard",)"
          R"("level":0,"position":62.5,"length":190,"score":1234,"combo":56,"accuracy":0.99999})"
          "\n");
    CHECK(now_playing_text({}).empty());
}

TEST_CASE("the files follow a play, are never seen in part, and end as stopped") {
    const tests::ScratchFolder folder;
    const auto json = [&] { return tests::read_file(folder / "new/now-playing.json"); };
    const auto comes_to = [&](const std::string& text) {
        return tests::eventually([&] { return json().find(text) != std::string::npos; });
    };
    {
        NowPlayingFiles files([](const std::string&) {});
        files.set_folder(folder / "new");
        REQUIRE(comes_to("idle"));
        for (int change = 0; change < 300; ++change) {
            files.report(playing(std::string(20'000, 'a')));
            REQUIRE(json().ends_with("}\n"));
        }
        NowPlaying now = playing("Kite");
        files.report(now);
        CHECK(comes_to("Kite"));
        now.combo = 57;
        CHECK(tests::eventually([&] {
            files.report(now);
            return json().find("\"combo\":57") != std::string::npos;
        }));
        files.report({});
        CHECK(comes_to("idle"));
    }
    CHECK(json().find("stopped") != std::string::npos);
    CHECK(tests::read_file(folder / "new/now-playing.txt").empty());
}

TEST_CASE("a folder that cannot be written is reported once") {
    const tests::ScratchFolder folder;
    std::atomic<int> problems = 0;
    {
        NowPlayingFiles files([&](const std::string&) { ++problems; });
        files.set_folder(folder.write("a file", ""));
        REQUIRE(tests::eventually([&] { return problems > 0; }));
        files.report(playing("Kite"));
    }
    CHECK(problems == 1);
}

} // namespace tutti::app
