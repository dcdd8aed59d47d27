#include "game/library/songs/song_index.h"
#include "tests/game/library/song_files.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

#include <map>

namespace tutti::library {
namespace {

struct SkippingHome : tests::LibraryHome {
    /// Reasons, by path within the root.
    std::map<std::string, std::string> skipped() const {
        std::map<std::string, std::string> reasons;
        for (const SkippedFile& file : SongIndex(folders).scan({.roots = {root}}).skipped) {
            reasons[utf8_of(path_from_utf8(file.path).lexically_relative(root))] = file.reason;
        }
        return reasons;
    }
};

TEST_CASE_FIXTURE(SkippingHome, "a set of maps is one song, and those for other modes are only counted") {
    const auto map = [](int mode, int keys, std::string_view title) {
        return fmt::format(
            "[General]\nMode:{}\n[Metadata]\nTitle:{}\n[Difficulty]\nCircleSize:{}\n[HitObjects]\n0,0,9,1,0",
            mode, title, keys);
    };
    write(root / "1 Kite/a.osu", map(3, 7, "Kite (7K)"));
    write(root / "1 Kite/b.osu", map(3, 4, "Kite"));
    write(root / "1 Kite/c.osu", map(1, 4, "Kite"));
    write(root / "1 Kite/Kite.osb", "[Events]");
    write(root / "1 Kite/skin.ini", "[General]");
    write(root / "2 Circles/a.osu", map(0, 4, "Circles"));
    write(root / "2 Circles/audio.mp3", "");
    write(root / "2 Circles/thanks.txt", "for playing");
    for (int pass = 0; pass < 2; ++pass) {
        SongIndex index(folders);
        const ScanReport report = index.scan({.roots = {root}});
        CHECK(report.passed_over == 2);
        CHECK(report.skipped.empty());
        const Catalogue catalogue = index.load();
        CHECK(catalogue.skipped().empty());
        REQUIRE(catalogue.songs().size() == 1);
        CHECK(catalogue.songs()[0].title == "Kite");
        CHECK(catalogue.songs()[0].charts.at(1).file == "a.osu");
    }
}

TEST_CASE_FIXTURE(SkippingHome, "whatever may be a chart, and is not indexed, is named with a reason") {
    struct Unread {
        const char* name;
        std::string text;
        const char* reason;
    };
    const std::vector<Unread> files{
        {"Song/other.json", R"({"Notes" : [{"at": 1}]})", "not a chart of any format"},
        {"Song/kite-hard.json", "{}", "not a chart of any format"},
        {"Song/saved.sm.txt", tests::simfile_titled("Saved"), "not a chart of any format"},
        {"Song/cut.json", R"({"son)", "line 1: "},
        {"Song/nothing.json", "", "empty"},
        {"Alone/beats.txt", "1 2 3", "not a chart of any format"},
        {"Alone/eventide.ojn", "", "O2Jam"},
        {"Mod/data/events2/events2.json", R"({"song": {"notes": [{"sectionNotes": []}]}})", "rename it"},
        {"Taiko/a.TJA", "", "Taiko"},
        {"Downloads/Pack.rar", "", "drop it on the window"},
        {"Downloads/Pack.tar.gz", "", "unpack it by hand"},
        {"Song/.dot.sm", tests::simfile_titled("Dot"), "hidden"},
    };
    for (const Unread& file : files) {
        write(root / file.name, file.text);
    }
    add_song("Song", "Song");
    add_song("Pack/.59", ".59");
    write(root / "Alone/music.ogg", "");
    if (!tests::on_windows) {
        std::filesystem::create_directory_symlink(path() / "unplugged", root / "Drive");
    }

    for (int pass = 0; pass < 2; ++pass) {
        std::map<std::string, std::string> reasons = skipped();
        CHECK(reasons.size() == files.size() + (tests::on_windows ? 1 : 2));
        for (const Unread& file : files) {
            CHECK_MESSAGE(reasons[file.name].find(file.reason) != std::string::npos, std::string(file.name));
        }
        CHECK(reasons["Pack/.59"].starts_with("hidden"));
        CHECK((tests::on_windows || reasons["Drive"].starts_with("a link that cannot be followed")));
    }
    std::filesystem::remove(root / "Taiko/a.TJA");
    std::filesystem::create_directory(path() / "unplugged");
    CHECK(skipped().size() == files.size());
}

TEST_CASE_FIXTURE(SkippingHome, "what lies around charts is not named") {
    add_song("Song", "Song");
    write(root / "Song/README.txt", "Edit the line #NOTES: to change the level.");
    write(root / "Song/Song.txt", "Thanks for playing!");
    write(root / "Song/._steps.sm", "litter");
    write(root / "Song/steps.sm.old", "");
    write(root / "Mod/data/kite/events.json", R"({"song": {"notes": [{"sectionNotes": []}]}})");
    write(root / "Mod/data/kite/events backup.json", R"({"song": {"events": [], "notes": []}})");
    write(root / "Mod/music/menu.ogg", "");
    for (const char* name : {"characters/bf-hard.json", "stages/stage.json", "weeks/week1.json", "pack.json",
                             "images/dancer/Animation.json", "music/menu.json", ".vscode/settings.json"}) {
        write(root / "Mod" / name, R"({"songs": [], "animations": []})");
    }
    CHECK(skipped().empty());
}

} // namespace
} // namespace tutti::library
