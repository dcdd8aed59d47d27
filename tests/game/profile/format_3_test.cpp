// The files in tests/fixtures/format-3 are as the version that brought that format wrote them. Never write
// them again.

#include "game/profile/scores/score_store.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::profile {
namespace {

TEST_CASE("a shuffled score of format 3 opens, keeps its best apart, and comes back from its replay") {
    const tests::ScratchFolder home;
    const ScoreStore store(library::UserFolders::under(home.path()));
    std::filesystem::copy("tests/fixtures/format-3", home.path(), std::filesystem::copy_options::recursive);
    const charts::Song song = tests::song_of(charts::load_song(home / "song.ssc"));
    const PlayedChart chart = played_chart(song, song.charts.at(0), home / "song.ssc");
    constexpr auto shuffle = play::Arrangement::Kind::shuffle;

    const SavedScore saved = store.list(chart.key).value.at(0);
    CHECK(saved.arrangement == play::Arrangement{shuffle, 1});
    CHECK(saved.result.tally.score == 12);
    CHECK_FALSE(store.bests().value.find(chart.key, saved.result.rules, 1));

    std::filesystem::remove(home / "scores.db");
    std::filesystem::remove(home / "replays/spare-scores.db");
    const play::Result higher{.rules = saved.result.rules, .tally = {.score = 13, .full_combo = false}};
    CHECK(store.save(chart, higher, {.arrangement = {shuffle, 2}})
              .previous_best.value_or(PersonalBest{})
              .score == 12);
    const PersonalBest best =
        store.bests().value.find(chart.key, saved.result.rules, 1, shuffle).value_or(PersonalBest{});
    CHECK(best.score == 13);
    CHECK(best.lamp == play::Lamp::all_perfect);
}

} // namespace
} // namespace tutti::profile
