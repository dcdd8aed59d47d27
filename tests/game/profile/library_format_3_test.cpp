// tests/fixtures/format-3/library.db is as the version that brought that format wrote it. Never write it
// again.

#include "game/profile/shelf.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::profile {
namespace {

struct StoredShelf : tests::ScratchFolder {
    library::UserFolders folders = library::UserFolders::under(path());

    Shelf open(const std::filesystem::path& format) const {
        std::filesystem::copy("tests/fixtures" / format / "library.db", path());
        return Shelf(folders);
    }
};

TEST_CASE_FIXTURE(StoredShelf, "a library of format 3 opens, with its folded and removed packs") {
    const Shelf shelf = open("format-3");
    CHECK(shelf.folders().size() == 1);
    CHECK(shelf.favourites() == library::SongIds{"/songs/Trees/Ash#Ash"});
    CHECK(shelf.chart_offset("00ff") == SongTime(12000));
    CHECK(shelf.folded_packs() == std::set<std::string>{"Trees"});
    CHECK(shelf.hidden() == library::HiddenSongs{{"Fish", {"/songs/Fish/Cod"}}});
}

TEST_CASE_FIXTURE(StoredShelf, "a library of format 2 keeps all that it had when it gains a folded pack") {
    Shelf shelf = open("format-2");
    REQUIRE(shelf.favourites().size() == 1);
    CHECK_FALSE(shelf.set_folded_packs({"Trees"}));
    const Shelf again(folders);
    CHECK(again.favourites() == shelf.favourites());
    CHECK(again.folded_packs() == shelf.folded_packs());
}

} // namespace
} // namespace tutti::profile
