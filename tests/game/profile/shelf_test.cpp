#include "game/library/songs/song_index.h"
#include "game/profile/shelf.h"
#include "tests/game/library/song_files.h"

#include <doctest/doctest.h>

namespace tutti::profile {
namespace {

struct ShelfHome : tests::LibraryHome {
    library::Catalogue scanned() const {
        library::SongIndex index(folders);
        index.scan({.roots = {root}});
        return index.load();
    }
    library::SongIds favourites_now() const {
        CHECK_FALSE(Shelf(folders).follow(scanned()));
        return Shelf(folders).favourites();
    }
};

TEST_CASE_FIXTURE(ShelfHome, "favourites, offsets and attached audio are kept") {
    const std::filesystem::path audio = write(root / "a.ogg", "");
    Shelf shelf(folders);
    CHECK_FALSE(shelf.set_favourite({.title = "it's"}, true));
    CHECK_FALSE(shelf.set_favourite({.title = "gone"}, true));
    CHECK_FALSE(shelf.set_favourite({.title = "gone"}, false));
    CHECK_FALSE(shelf.set_chart_offset("0123", SongTime(-12)));
    CHECK_FALSE(shelf.attach_audio({.title = "it's"}, audio));

    const Shelf again(folders);
    CHECK(again.favourites() == library::SongIds{"#it's"});
    CHECK(again.chart_offset("0123") == SongTime(-12));
    CHECK(again.chart_offset("123") == SongTime(0));
    CHECK(again.attached_audio("#it's") == audio);
    CHECK(Shelf(library::UserFolders::under(audio)).set_favourite({}, true));
}

TEST_CASE_FIXTURE(ShelfHome, "a favourite and its music follow a song that moves") {
    add_song("Old/A", "A #1");
    const library::SongEntry song = scanned().songs().at(0);
    CHECK_FALSE(Shelf(folders).set_favourite(song, true));
    CHECK_FALSE(Shelf(folders).attach_audio(song, write(root / "Old/music/a.ogg", "")));
    add_song("Another", "Same four notes");

    std::filesystem::rename(root / "Old", path() / "away");
    CHECK(favourites_now() == library::SongIds{song.id()});

    std::filesystem::rename(path() / "away", root / "New");
    std::filesystem::rename(root / "New/A", root / "New/B");
    const std::string moved = (root / "New/B#A #1").string();
    CHECK(favourites_now() == library::SongIds{moved});
    CHECK(Shelf(folders).attached_audio(moved) == root / "New/music/a.ogg");

    add_song("New/B", "A #1", "#OFFSET:0.1;");
    std::filesystem::rename(root / "New/B", root / "C");
    CHECK(favourites_now() == library::SongIds{(root / "C#A #1").string()});
}

TEST_CASE_FIXTURE(ShelfHome, "a favourite of format 1 follows by its names") {
    std::filesystem::create_directories(folders.data);
    std::filesystem::copy("tests/fixtures/format-1/library.db", folders.data);
    add_song("one", "Format one");
    CHECK(favourites_now() == library::SongIds{(root / "one#Format one").string()});
}

TEST_CASE_FIXTURE(ShelfHome, "a damaged shelf is kept aside, and its sound tables are recovered") {
    CHECK_FALSE(Shelf(folders).set_favourite({.title = "kept"}, true));
    std::string bytes = tests::read_file(folders.data / "library.db");
    bytes.replace(4096, 4096, 4096, 'x');
    write(folders.data / "library.db", bytes);

    Shelf shelf(folders);
    CHECK_FALSE(shelf.problem());
    CHECK(shelf.take_notice());
    CHECK(shelf.favourites() == library::SongIds{"#kept"});
    CHECK_FALSE(shelf.add_folder(root));
    CHECK(Shelf(folders).folders() == std::vector{root});
    CHECK(tests::read_file(folders.data / "library.db.damaged") == bytes);
}

} // namespace
} // namespace tutti::profile
