// The files in tests/fixtures/format-1 are as the first version wrote them. Never write them again.

#include "charts/chart_hash.h"
#include "game/games/games.h"
#include "game/library/songs/song_index.h"
#include "game/play/session.h"
#include "game/profile/scores/score_store.h"
#include "game/profile/settings/settings_file.h"
#include "game/profile/shelf.h"
#include "tests/support/chart_text.h"
#include "tests/support/named.h"

#include <doctest/doctest.h>

#include <fstream>

namespace tutti::profile {
namespace {

struct FormatOneHome : tests::ScratchFolder {
    library::UserFolders folders = library::UserFolders::under(path());

    FormatOneHome() {
        std::filesystem::copy("tests/fixtures/format-1", path(), std::filesystem::copy_options::recursive);
    }
};

TEST_CASE_FIXTURE(FormatOneHome, "settings of format 1 open") {
    const SettingsFile file(folders);
    CHECK(file.warnings().empty());
    const Settings& settings = file.settings();
    CHECK(settings.music_volume == 0.8);
    CHECK(settings.audio_offset_ms("USB Audio") == 23);
    CHECK(settings.fullscreen);
    CHECK(settings.of(tests::game_named("dance")) == GameSettings{.speed = playfields::NoteSpeed{400, true},
                                                                  .downscroll = true,
                                                                  .rules = games::find_rules("itg")});
    CHECK(settings.inputs_for(InputDevice::keyboard, {"dance", 4}) ==
          inputs_from(InputDevice::keyboard, "Z|X|.|/+Right"));
}

TEST_CASE_FIXTURE(FormatOneHome, "a score of format 1 opens, and its replay gives the same result") {
    const SavedScore saved = ScoreStore(folders).list().value.at(0);
    CHECK(saved.result.tally.score == 4);
    CHECK(saved.result.tally.verdicts == std::array<std::uint64_t, 9>{1, 1, 1, 0, 0, 1, 1, 0, 0});

    const charts::Chart chart = tests::song_of(charts::load_song(path() / "song.ssc")).charts.at(0);
    CHECK(saved.chart.key.hash == charts::hash_of(chart));
    charts::Diagnostics diagnostics;
    const play::Replay replay =
        play::read_replay({saved.replay, diagnostics}, games::repertoire()).value_or(play::Replay{});
    CHECK(diagnostics.resolve().empty());
    play::Session session(chart,
                          {.rules = saved.result.rules, .playfield = games::game_of(chart.rules).field()});
    play::ReplayPlayer(replay.inputs).play_to_end(session);
    const play::Result again = session.result();
    CHECK(again.tally.verdicts == saved.result.tally.verdicts);
    CHECK(again.tally.score == saved.result.tally.score);
    CHECK(again.tally.accuracy == saved.result.tally.accuracy);
    CHECK(again.tally.max_combo == saved.result.tally.max_combo);
    CHECK(again.timing.mean_ms == doctest::Approx(saved.result.timing.mean_ms));
}

TEST_CASE_FIXTURE(FormatOneHome, "scores and a library of format 1 open where they cannot be upgraded") {
    for (const char* name : {"scores.db", "library.db"}) {
        // Permissions do not hold root back, but SQLite never writes to a file with a later write version.
        std::fstream(folders.data / name).seekp(18).put(3);
    }
    const auto scores = ScoreStore(folders).list();
    CHECK_FALSE(scores.problem);
    CHECK(scores.value.at(0).result.tally.score == 4);
    const Shelf shelf(folders);
    CHECK_FALSE(shelf.problem());
    CHECK(shelf.favourites() == library::SongIds{"/songs/one#Format one"});
    CHECK(library::Database(folders.data / "scores.db").version() == 1);
}

TEST_CASE_FIXTURE(FormatOneHome, "a score of format 1 stays with a chart that its pack now shifts") {
    write("Pack/Pack.ini", "[Group]\nVersion=1\nSyncOffset=ITG\n");
    write("Pack/Song/song.ssc", tests::read_file(path() / "song.ssc"));
    library::SongIndex index(folders);
    index.scan({.roots = {path() / "Pack"}});
    const ScoreStore store(folders);
    CHECK_FALSE(store.follow(index.load()).problem);

    const charts::Song song = tests::song_of(charts::load_song(path() / "Pack/Song"));
    const charts::Chart& chart = song.charts.at(0);
    const SavedScore saved = store.list(played_chart(song, chart, {}).key).value.at(0);
    charts::Diagnostics diagnostics;
    const play::Replay replay = play::fitted_to(
        play::read_replay({saved.replay, diagnostics}, games::repertoire()).value_or(play::Replay{}), chart);
    CHECK_FALSE(play::is_of_other_chart(replay, chart));
    play::Session session(chart,
                          {.rules = saved.result.rules, .playfield = games::game_of(chart.rules).field()});
    play::ReplayPlayer(replay.inputs).play_to_end(session);
    CHECK(session.result().tally.verdicts == saved.result.tally.verdicts);
    CHECK(session.result().timing.mean_ms == doctest::Approx(saved.result.timing.mean_ms));
}

TEST_CASE_FIXTURE(FormatOneHome, "a library of format 1 opens") {
    const Shelf shelf(folders);
    CHECK(shelf.folders() == std::vector<std::filesystem::path>{"/songs"});
    CHECK(shelf.favourites() == library::SongIds{"/songs/one#Format one"});
    CHECK(shelf.chart_offset("0123456789abcdef") == SongTime(-9000));
}

} // namespace
} // namespace tutti::profile
