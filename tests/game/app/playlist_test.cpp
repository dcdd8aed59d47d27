#include "game/app/app.h"
#include "game/app/playlist/play_order.h"
#include "game/app/playlist/playlist_paths.h"
#include "game/app/playlist/playlist_screen.h"
#include "game/app/playlist/prepared_song.h"
#include "game/profile/profile.h"
#include "tests/game/app/app_rig.h"
#include "tests/support/media_files.h"
#include "tests/support/process.h"

#include <set>

namespace tutti::app {
namespace {

namespace fs = std::filesystem;

std::vector<std::size_t> take_turns(PlayOrder& order, std::size_t most) {
    std::vector<std::size_t> songs;
    for (; order.upcoming() && songs.size() < most; order.advance()) {
        songs.push_back(order.upcoming().value().song);
    }
    return songs;
}

/// Its one note comes after ten minutes.
stage::PlaySetup song_with_music(const std::string& title, const fs::path& music) {
    stage::PlaySetup setup = setup_from("a.txt", "EASY_LEVEL_1 1#0:4:120 600@O0");
    auto song = std::make_shared<charts::Song>(*setup.song);
    song->title = title;
    song->charts.front().audio = {{.file = music}};
    setup.song = song;
    return setup;
}

constexpr std::string_view tiny_chart = "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;";

} // namespace

TEST_CASE("a playlist goes in order, goes back, and ends") {
    PlayOrder order(3, {});
    order.go_back();
    CHECK(take_turns(order, 2) == std::vector<std::size_t>{0, 1});
    order.go_back();
    CHECK(order.upcoming().value().number == 2);
    CHECK(take_turns(order, 9) == std::vector<std::size_t>{1, 2});
    CHECK_FALSE(order.all_dropped());
}

TEST_CASE("each shuffled round has every song once, and none comes twice in a row") {
    constexpr std::size_t count = 4;
    PlayOrder order(count, {.shuffle = true, .repeat = true, .seed = 1});
    const std::vector<std::size_t> songs = take_turns(order, 100 * count);
    CHECK(std::ranges::adjacent_find(songs) == songs.end());
    std::set<std::vector<std::size_t>> rounds;
    for (auto round = songs.begin(); round != songs.end(); round += count) {
        CHECK(std::set(round, round + count).size() == count);
        rounds.emplace(round, round + count);
    }
    CHECK(rounds.size() > 12);
}

TEST_CASE("a dropped song never comes again, and a repeating list of none ends") {
    PlayOrder order(2, {.repeat = true});
    order.drop_upcoming();
    CHECK(take_turns(order, 3) == std::vector<std::size_t>{1, 1, 1});
    order.drop_upcoming();
    order.go_back();
    CHECK_FALSE(order.upcoming());
    CHECK(order.all_dropped());
}

TEST_CASE("a folder is a list of songs unless it holds a chart itself") {
    const tests::ScratchFolder pack;
    pack.write("meta.json", R"({"name": "A pack"})");
    pack.write("b/deep/song.sm", tiny_chart);
    pack.write("a/song.sm", tiny_chart);
    pack.write("a/images/notes.txt", "no chart");
    charts::Diagnostics diagnostics;
    CHECK(is_song_list(pack.path()));
    CHECK_FALSE(is_song_list(pack / "a"));
    CHECK_FALSE(is_song_list(pack / "a/song.sm"));
    CHECK(songs_at(pack.path(), diagnostics) == std::vector{pack / "a", pack / "b/deep"});
}

TEST_CASE("an m3u is read as people and players save it") {
    const tests::ScratchFolder folder;
    const fs::path first = folder.write("lists/Pack/曲 1/song.sm", tiny_chart);
    const fs::path second = folder.write("other/two 2/song.sm", tiny_chart);
    const fs::path list =
        folder.write("lists/night.M3U8", "\xEF\xBB\xBF#EXTM3U\r\n#EXTINF:1,A\r\npack\\曲 1\\SONG.sm "
                                         "\r\n\r\n..\\other\r\nnight.M3U8\r\nfile://" +
                                             (folder / "other/two%202/song.sm").string() + "\r\n\"" +
                                             first.string() + "\"\r\ngone.sm");
    charts::Diagnostics diagnostics;
    CHECK(is_song_list(list));
    CHECK(songs_at(list, diagnostics) ==
          std::vector<std::filesystem::path>{first, folder / "lists/../other/two 2", second, first,
                                             folder / "lists/gone.sm"});
    CHECK(tests::remarks_of(diagnostics.resolve()) ==
          "6:1: warning: a playlist inside a playlist is left out\n");
    CHECK(songs_at(folder / "gone.m3u", diagnostics).empty());
    CHECK(diagnostics.has_errors());
}

TEST_CASE("an m3u in an installed pack names nothing outside the packs") {
    const tests::ScratchFolder folder;
    const fs::path own = folder.write("songs/Pack/one/song.sm", tiny_chart);
    folder.write("drafts/song.sm", tiny_chart);
    const fs::path list = folder.write("songs/Pack/all.m3u", "one/song.sm\n../../drafts\n/\n");
    charts::Diagnostics diagnostics;
    CHECK(songs_at(list, diagnostics, folder / "songs") == std::vector{own});
    CHECK(diagnostics.resolve().size() == 2);
    CHECK(songs_at(folder.write("songs/mine.m3u", "../drafts"), diagnostics, folder / "songs").size() == 1);
}

TEST_CASE("preparing levels loudness, and says why a song cannot be played") {
    const tests::ScratchFolder folder;
    const std::array music{tests::make_signal(folder / "loud.wav", "0.8*sin(6000*t)", 1),
                           tests::make_signal(folder / "quiet.wav", "0.2*sin(6000*t)", 1)};
    const auto prepared = [&](std::size_t song) {
        return prepare_song(
            [&] { return song == 2 ? setup_from("a.sm", tiny_chart) : song_with_music("", music.at(song)); });
    };
    CHECK(prepared(1).gain / prepared(0).gain == doctest::Approx(4).epsilon(0.01));
    CHECK(prepared(2).problem == "it has no music");
    CHECK_FALSE(prepared(3).problem.empty());
}

TEST_CASE("the page keys skip and go back, past a song that cannot be played") {
    const tests::ScratchFolder home;
    const fs::path music = tests::make_signal(home / "music.wav", "0", 0.1);
    profile::Profile profile(library::UserFolders::under(home.path()));
    std::vector<fs::path> skipped;
    profile.settings.now_playing_folder = home.path().string();
    App shell(profile, small_app());
    shell.open<PlaylistScreen>(
        shell, profile,
        Playlist{.songs = {{"0"}, {"silent"}, {"2"}},
                 .load =
                     [&](const stage::PlayRequest& song) {
                         return song_with_music(utf8_of(song.path), song.path == "silent" ? "" : music);
                     },
                 .interlude = {},
                 .on_skipped = [&](const fs::path& path, const std::string&) { skipped.push_back(path); }});
    const auto wait_for_song = [&](const std::string& title) {
        tick_until(shell, [&] {
            return tests::read_file(home / "now-playing.json")
                .starts_with(R"({"state":"playing","title":")" + title);
        });
    };
    wait_for_song("0");
    press(SDL_SCANCODE_PAGEDOWN);
    wait_for_song("2");
    CHECK(tests::read_file(home / "now-playing.json").ends_with("\"next\":null}\n"));
    press(SDL_SCANCODE_PAGEUP);
    wait_for_song("0");
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}) {
        press(key);
    }
    tick_until(shell, [&] { return !shell.running(); });
    CHECK(skipped == std::vector<fs::path>{"silent"});
}

} // namespace tutti::app
