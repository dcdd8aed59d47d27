#include "charts/song.h"
#include "engine/graphics/image.h"
#include "game/app/now_playing/now_playing_files.h"
#include "tests/support/process.h"
#include "tests/support/system.h"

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
    CHECK(
        now_playing_json(now) ==
        R"({"state":"playing","title":"\"A\"\n<b>{}</b>\\\u001B[2J","artist":"Wren","difficulty":"Hard",)"
        R"("level":0,"position":62.5,"length":190,"score":1234,"combo":56,"accuracy":0.99999,"life":0,)"
        R"("game":"","game_title":"","judgements":{},"judgement_names":{},"jacket":"","jacket_id":"","next":null})"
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
        // Wine renames over no open file, so there a reader this busy has it rewritten in place.
        for (int change = 0; change < (tests::on_windows ? 0 : 300); ++change) {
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

TEST_CASE("now playing tells the game, its judgements, life and the next song") {
    NowPlaying now = playing("Kite");
    now.life = 0.5;
    now.rules = play::latest(*games::find_rules("stepmania"));
    now.verdicts.at(static_cast<std::size_t>(play::Verdict::miss)) = 3;
    now.next = std::make_shared<const NextSong>(NextSong{"</script>", "Wren", "Easy", 2});
    const std::string json = now_playing_json(now);
    for (const char* part :
         {R"("life":0.5,"game":"dance","game_title":"Dance")", R"("miss":3)", R"("miss":"MISS")",
          R"("next":{"title":"</script>","artist":"Wren","difficulty":"Easy","level":2})"}) {
        CHECK_MESSAGE(json.find(part) != std::string::npos, json);
    }
}

TEST_CASE("the jacket follows the song, and the user's own overlay is never replaced") {
    const tests::ScratchFolder folder;
    NowPlaying now = playing("Kite");
    auto pictured = std::make_shared<charts::Song>(*now.song);
    pictured->art = {.jacket = folder.write("broken.png", "no picture"), .banner = folder / "red.png"};
    engine::save_png({.size = {2, 1}, .pixels = {255, 0, 0, 255, 255, 0, 0, 255}}, pictured->art.banner);
    now.song = pictured;

    CHECK_FALSE(NowPlayingFolder(folder / "obs").write(now));
    CHECK(engine::load_image(folder / "obs/now-playing.png").size == engine::PixelSize{2, 1});
    CHECK(tests::read_file(folder / "obs/now-playing.js").find(R"("jacket":"now-playing.png")") !=
          std::string::npos);
    CHECK(tests::read_file(folder / "obs/overlay.html") == tests::read_file("assets/overlay/overlay.html"));

    folder.write("obs/overlay.html", "mine");
    std::filesystem::remove(folder / "obs/overlay.js");
    CHECK_FALSE(NowPlayingFolder(folder / "obs").write(playing("Bare")));
    CHECK(tests::read_file(folder / "obs/overlay.html") == "mine");
    CHECK(tests::read_file(folder / "obs/overlay.js") == tests::read_file("assets/overlay/overlay.js"));
    CHECK(engine::load_image(folder / "obs/now-playing.png").at(0, 0).a == 0);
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
