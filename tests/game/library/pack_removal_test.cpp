#include "engine/base/text.h"
#include "game/library/songs/installed_files.h"
#include "game/library/songs/pack_import.h"
#include "game/library/songs/pack_removal.h"
#include "game/library/songs/song_index.h"
#include "tests/game/library/song_files.h"
#include "tests/support/zip_of.h"

#include <doctest/doctest.h>

namespace tutti::library {
namespace {

namespace fs = std::filesystem;

struct RemovalHome : tests::LibraryHome {
    fs::path home = folders.songs() / "Mix";

    void install(std::vector<std::pair<std::string, std::string>> more = {}) const {
        more.insert(more.end(), {{"Hits/A/a.sm", tests::simfile_titled("A")},
                                 {"Hits/A/a.ogg", "sound"},
                                 {"Hits/B/b.sm", tests::simfile_titled("B")},
                                 {"Hits/B/b.ogg", "sound"},
                                 {"readme.txt", "words"}});
        REQUIRE_FALSE(import_pack(write("Mix.zip", tests::zip_of(more)), folders.songs()).problem);
    }
    Catalogue scanned() const {
        SongIndex index(folders);
        fs::create_directories(root);
        index.scan({.roots = {root, folders.songs()}});
        return index.load();
    }
    PackRemoval plan() const { return plan_removal(scanned(), "Hits", folders.songs()); }
    PackRemoval plan_for_song(std::string_view title) const {
        const Catalogue catalogue = scanned();
        const auto song = std::ranges::find(catalogue.songs(), title, &SongEntry::title);
        REQUIRE(song != catalogue.songs().end());
        return plan_removal(catalogue, *song, folders.songs());
    }
    /// The names of the files in the installed folder, but for its mark.
    std::set<std::string> left() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folders.songs())) {
            if (const std::string name = utf8_of(entry.path().filename());
                entry.is_regular_file() && !name.starts_with(pack_mark)) {
                names.insert(name);
            }
        }
        return names;
    }
};

using FileNames = std::set<std::string>;

TEST_CASE_FIXTURE(RemovalHome,
                  "an installed pack is deleted whole, and the player's own of that name is not") {
    install();
    add_song("Hits/C", "C");
    const PackRemoval removal = plan();
    CHECK(removal.song_count == 3);
    CHECK(removal.kept_folders == FileNames{utf8_of(root / "Hits" / "C")});
    CHECK(left().size() == 5);
    CHECK(carry_out(removal) == "Removed Hits");
    CHECK(fs::is_empty(folders.songs()));
    CHECK(fs::exists(root / "Hits/C/steps.sm"));
}

TEST_CASE_FIXTURE(RemovalHome,
                  "what the player added to an installed pack, or changed in it, is never deleted") {
    install();
    write(home / "Hits/A/a.sm", tests::simfile_titled("A", "#GENRE:Mine;"));
    write(home / "Hits/B/notes.md", "mine");
    const PackRemoval removal = plan();
    CHECK(removal.kept_count == 1);
    write(home / "Hits/B/b.ogg", "changed during the question");
    carry_out(removal);
    CHECK(left() == FileNames{"a.sm", "a.ogg", "b.ogg", "notes.md", "readme.txt"});
}

TEST_CASE_FIXTURE(RemovalHome, "another pack from the same archive stays") {
    install({{"Misses/D/d.sm", tests::simfile_titled("D")}});
    carry_out(plan());
    CHECK(left() == FileNames{"d.sm", "readme.txt"});
    CHECK_FALSE(fs::exists(home / "Hits"));
}

TEST_CASE_FIXTURE(RemovalHome, "what the latest scan has not seen keeps its files") {
    install({{"Misses/D/d.sm", tests::simfile_titled("D")}});
    SongIndex index(folders);
    index.scan({.roots = {home / "Hits"}});
    write(home / "Hits/A/mine.osu", "half written");
    carry_out(plan_removal(index.load(), "Hits", folders.songs()));
    CHECK(left() == FileNames{"a.sm", "a.ogg", "mine.osu", "d.sm", "readme.txt"});
}

TEST_CASE_FIXTURE(RemovalHome, "songs that were installed alone are the pack Singles, and go one by one") {
    import_pack(write("One.zip", tests::zip_of({{"a.sm", tests::simfile_titled("A")}, {"a.ogg", "sound"}})),
                folders.songs());
    import_pack(write("Two.zip", tests::zip_of({{"b.sm", tests::simfile_titled("B")}})), folders.songs());
    CHECK(plan_for_song("A").pack == "Singles");
    CHECK(carry_out(plan_for_song("A")) == "Removed A");
    CHECK(left() == FileNames{"b.sm"});
}

TEST_CASE_FIXTURE(RemovalHome, "a song goes without its pack, but with the others of its folder") {
    install({{"Hits/B/c.sm", tests::simfile_titled("C")}});
    CHECK(plan_for_song("B").name == "B and 1 more");
    carry_out(plan_for_song("A"));
    CHECK(left() == FileNames{"b.sm", "b.ogg", "c.sm", "readme.txt"});
}

TEST_CASE_FIXTURE(RemovalHome, "a song whose files another uses is only taken off the list") {
    std::string tag;
    SUBCASE("as music") {
        tag = "#MUSIC:../A/a.ogg;";
    }
    SUBCASE("as a keysound") {
        tag = "#KEYSOUNDS:../A/a.ogg;";
    }
    SUBCASE("as a second track") {
        tag = "#MUSIC:../B/b.ogg;#INSTRUMENTTRACK:Guitar=../A/a.ogg;";
    }
    SUBCASE("as a later background") {
        tag = "#BGCHANGES:4=../A/later.png=1=0=0=0;";
    }
    install({{"Hits/C/c.sm", "#TITLE:C;" + tag + "#BPMS:0=60;#NOTES:dance-single::Easy:1::1[0]000;"},
             {"Hits/A/later.png", "picture"}});
    CHECK(plan_for_song("A").files.empty());
    CHECK(plan_for_song("A").kept_count == 1);
}

TEST_CASE_FIXTURE(RemovalHome, "a pack's last song does not take the unreadable ones along") {
    install({{"Hits/C/c.sm", "no chart"}, {"Hits/C/c.ogg", "sound"}});
    carry_out(plan_for_song("A"));
    carry_out(plan_for_song("B"));
    CHECK(left() == FileNames{"c.sm", "c.ogg", "readme.txt"});
}

TEST_CASE_FIXTURE(RemovalHome, "a folder that the player put among the installed ones is not deleted") {
    write(home / "Hits/A/a.sm", tests::simfile_titled("A"));
    CHECK(plan().files.empty());
    install();
    install();
    carry_out(plan());
    CHECK(left() == FileNames{"a.sm", "a.ogg", "readme.txt"});
}

TEST_CASE_FIXTURE(RemovalHome,
                  "a pack with no record of its files is deleted only after it is opened again") {
    install();
    write(marks_in(home).at(0), "");
    CHECK(plan().files.empty());
    CHECK(plan().kept_count == 2);
    install();
    carry_out(plan());
    CHECK(fs::is_empty(folders.songs()));
}

TEST_CASE_FIXTURE(RemovalHome, "a record reaches no file outside its folder") {
    install();
    const fs::path outside = write(folders.songs() / "mine.txt", "mine");
    record_installed(marks_in(home).at(0), std::vector<fs::path>{"../mine.txt", outside});
    carry_out(plan());
    CHECK(left() == FileNames{"mine.txt"});
}

} // namespace
} // namespace tutti::library
