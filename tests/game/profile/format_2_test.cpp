// The files in tests/fixtures/format-2 are as the version that brought that format wrote them. Never write
// them again.

#include "game/profile/scores/score_store.h"
#include "game/profile/shelf.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

namespace tutti::profile {
namespace {

TEST_CASE("scores and a library of format 2 open, and their charts are still known") {
    const tests::ScratchFolder home;
    const library::UserFolders folders = library::UserFolders::under(home.path());
    std::filesystem::copy("tests/fixtures/format-2", home.path(), std::filesystem::copy_options::recursive);
    const charts::Song song = tests::song_of(charts::load_song(home / "song.ssc"));
    const ChartKey key = played_chart(song, song.charts.at(0), {}).key;

    const SavedScore saved = ScoreStore(folders).list(key).value.at(0);
    CHECK(saved.chart.key.identity == key.identity);
    CHECK(saved.result.pauses == 1);
    CHECK(saved.result.tally.score == 18);
    CHECK(saved.mirror);
    CHECK_FALSE(saved.result.history.empty());

    const library::SongEntry moved{.folder = "/moved", .title = "Format two", .charts = {{.hash = key.hash}}};
    Shelf shelf(folders);
    CHECK_FALSE(shelf.follow(library::Catalogue({moved})));
    CHECK(shelf.favourites() == library::SongIds{moved.id()});
}

} // namespace
} // namespace tutti::profile
