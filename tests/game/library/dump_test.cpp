#include "charts/load.h"
#include "game/library/songs/song_index.h"
#include "tests/game/library/song_files.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::library {
namespace {

struct DumpHome : tests::LibraryHome {
    void add_charts(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            write(root / name, R"([{"type":"BPM","bpm":120,"beat":0},{"type":"Single","lane":1,"beat":1}])");
        }
    }

    /// Each song's title, then the difficulty and level of each of its charts.
    std::string scanned(const std::vector<std::filesystem::path>& roots) const {
        CHECK(SongIndex(folders).scan({.roots = roots}).skipped.empty());
        std::string text;
        const Catalogue catalogue = SongIndex(folders).load();
        for (const SongEntry& song : catalogue.songs()) {
            text += song.title + ":";
            for (const ChartEntry& chart : song.charts) {
                text += fmt::format(" {} {}", chart.difficulty, chart.level);
                CHECK(catalogue.at_path(song.path_of(chart.file)) == &song);
            }
            text += "; ";
        }
        return text;
    }
};

TEST_CASE_FIXTURE(DumpHome, "numbered files are songs, which a list beside or above them names") {
    add_charts({"Dump/7_3.json", "Dump/7_0.json", "Dump/8_4.json", "Dump/9_1.json"});
    write(root / "Dump/7.ogg", "");
    CHECK(scanned({root}) == "7: easy 0 expert 0; 8: special 0; 9: normal 0; ");
    CHECK(SongIndex(folders).load().songs().at(0).charts[1].audio == "7.ogg");
    CHECK_FALSE(SongIndex(folders).load().songs().at(1).charts[0].has_sound);

    write(root / "all.json", R"({"7": {"musicTitle": [null, "Kite"], "difficulty": {"3": {"playLevel": 24}}},
                                 "8": {"musicTitle": ["Kite"]}})");
    CHECK(scanned({root}) == "Kite: easy 0 expert 24; Kite (8): special 0; 9: normal 0; ");
    write(root / "all.json", R"({"9": {"musicTitle": ["Moon"]}})");
    CHECK(scanned({root}) == "7: easy 0 expert 0; 8: special 0; Moon: normal 0; ");

    write(root / "all.json", R"({"9": {"musicTitle": [NaN]}})");
    CHECK(charts::load_song(root / "Dump/9_1.json")
              .diagnostics.at(0)
              .message.starts_with("the song list all.json is ignored"));
}

TEST_CASE_FIXTURE(DumpHome, "folders named for difficulties hold one set of songs") {
    add_charts({"A/easy/7.easy.json", "A/expert/7.expert.json", "A/expert/12.json", "Kite/hard/chart.json",
                "Kite/easy/chart.json", "Pack/Master/master.json", "Pack/Special/special.json"});
    CHECK(scanned({root / "A/easy", root}) == "7: easy 0 expert 0; 12: expert 0; Kite: easy 0 hard 0; "
                                              "Master: master 0; Special: special 0; ");
    CHECK(charts::load_song(root / "Kite").song.value_or(charts::Song{}).charts.size() == 2);
}

TEST_CASE_FIXTURE(DumpHome, "in a folder of many songs, each is given only the files named after it") {
    for (int song = 0; song < 30; ++song) {
        write(root / fmt::format("song{}.sm", song), tests::simfile_titled(fmt::format("Song {}", song)));
        write(root / fmt::format("song{}-bg.png", song), "");
    }
    write(root / "song1 (full).ogg", "");
    CHECK(SongIndex(folders).scan({.roots = {root}}).songs == 30);
    const Catalogue catalogue = SongIndex(folders).load();
    for (const SongEntry& song : catalogue.songs()) {
        CHECK(song.background == "song" + song.title.substr(5) + "-bg.png");
        CHECK(song.charts[0].has_sound == (song.title == "Song 1"));
    }
}

} // namespace
} // namespace tutti::library
