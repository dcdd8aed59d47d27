#include "charts/chart_hash.h"
#include "charts/load.h"
#include "game/library/songs/folder_reader.h"
#include "game/library/songs/library.h"
#include "game/library/songs/song_index.h"
#include "tests/game/library/song_files.h"

#include <doctest/doctest.h>

#include <thread>

namespace tutti::library {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

struct IndexHome : tests::LibraryHome {
    ScanReport scan() const { return SongIndex(folders).scan({.roots = {root}}); }
    std::vector<SongEntry> songs() const { return SongIndex(folders).load().songs(); }
};

std::shared_ptr<const Catalogue> settled(const Library& library) {
    while (library.progress() || !library.catalogue()) {
        std::this_thread::sleep_for(1ms);
    }
    return library.catalogue();
}

TEST_CASE_FIXTURE(IndexHome, "a scan reads only what changed, and drops what is gone") {
    add_song("Pack/A", "A");
    add_song("Pack/deep/er/B", "B");
    CHECK(scan().parsed == 2);
    CHECK(scan().parsed == 0);
    CHECK(scan().songs == 2);
    CHECK(SongIndex(folders).scan({.roots = {root, root / "Pack/"}, .afresh = {root / "Pack/A"}}).parsed ==
          1);

    add_song("Pack/A", "Another title");
    CHECK(scan().parsed == 1);
    CHECK_FALSE(songs().at(0).charts[0].has_sound);
    write(root / "Pack/A/music.ogg", "");
    CHECK(scan().parsed == 1);
    CHECK(songs().at(0).charts[0].has_sound);

    CHECK(SongIndex(folders).scan({.roots = {root / "Pack/A"}}).songs == 1);
    CHECK(songs().size() == 2);
    fs::remove_all(root / "Pack/deep");
    CHECK(scan().songs == 1);
    CHECK(songs().size() == 1);
}

TEST_CASE_FIXTURE(IndexHome, "a bad file is listed and costs only itself") {
    add_song("A", "A");
    write(root / "A/broken.sm", "#TITLE:no notes;");
    write(root / "A/readme.txt", "Thanks for playing!");
    write(root / "other/config.json", "{\"volume\": 3}");
    const std::vector<SkippedFile> expected{
        {(root / "A/broken.sm").string(), "line 1: the file holds no chart"}};
    for (int pass = 0; pass < 2; ++pass) {
        const ScanReport report = scan();
        CHECK(report.songs == 1);
        CHECK(report.skipped == expected);
    }
    CHECK(SongIndex(folders).load().skipped() == expected);
}

TEST_CASE_FIXTURE(IndexHome, "an entry has what song select shows") {
    write(root / "Pack/A/wide.png", "");
    add_song("Pack/A", "A",
             "#BANNER:wide.png;#GENRE:Pop;#SONGCATEGORY:USE_GENRE;#SAMPLESTART:1;#BPMS:0=120,4=240;"
             "#NOTES:dance-single::Edit:1:0.5,2,0,0,0:1\n,\n1\n1;");
    scan();
    const SongEntry song = songs().at(0);
    CHECK(song.pack == "Pack");
    CHECK(song.category == "Pop");
    CHECK(song.path_of(song.banner) == root / "Pack/A/wide.png");
    CHECK(song.path_of(song.jacket).empty());
    CHECK(song.preview_start == 1s);

    const ChartEntry& easy = song.charts.at(0);
    CHECK(easy.note_count == 4);
    CHECK(easy.length == 2s);
    CHECK(easy.bpm_text == "120");
    CHECK(easy.density[0] == 255);
    CHECK(easy.density[16] == 127);
    CHECK(easy.peak_notes_per_second == 3);
    CHECK(easy.radar[2] == 0.5F);
    const auto loaded = charts::load_song(song.path_of(easy.file)).song.value_or(charts::Song{});
    CHECK(easy.hash == charts::hash_of(loaded.charts.at(easy.index)));

    const ChartEntry& edit = song.charts.at(1);
    CHECK(edit.index == 0);
    CHECK(edit.bpm_text == "120-240");
    CHECK(edit.radar == std::array<float, 5>{0.5F, 1, 0, 0, 0});
}

TEST_CASE_FIXTURE(IndexHome, "the files of a folder group into songs by title") {
    const std::string notes = R"([{"type":"BPM","bpm":120,"beat":0},{"type":"Single","lane":1,"beat":1}])";
    for (const char* name : {"one.expert.json", "one.easy.json", "two.json"}) {
        write(root / "Loose" / name, notes);
    }
    CHECK(scan().charts == 3);
    const std::vector<SongEntry> found = songs();
    REQUIRE(found.size() == 2);
    CHECK(found[0].title == "one");
    CHECK(found[0].pack == "Loose");
    CHECK(found[0].charts.at(1).file == "one.expert.json");
}

TEST_CASE_FIXTURE(IndexHome, "a variant with a title of its own stays in its mod's pack") {
    const std::string chart =
        R"({"codenameChart": true, "strumLines": [{"type": 1, "notes": [{"time": 1}]}]})";
    write(root / "Mod/songs/kite/charts/hard.json", chart);
    write(root / "Mod/songs/kite/charts/night/hard.json", chart);
    write(root / "Mod/songs/kite/meta.json", R"({"displayName": "Kite"})");
    write(root / "Mod/songs/kite/meta-night.json", R"({"displayName": "Night Kite"})");
    CHECK(scan().skipped.empty());
    const std::vector<SongEntry> found = songs();
    REQUIRE(found.size() == 2);
    CHECK(found[0].pack == "Mod");
    CHECK(found[1].pack == "Mod");
}

TEST_CASE_FIXTURE(IndexHome, "a stopped scan drops nothing") {
    add_song("A", "A");
    add_song("B", "B");
    scan();
    std::stop_source stop;
    const auto stop_now = [&](const ScanProgress&) { stop.request_stop(); };
    SongIndex(folders).scan(
        {.roots = {root}, .whole_library = true, .stop = stop.get_token(), .on_progress = stop_now});
    CHECK(songs().size() == 2);
}

TEST_CASE_FIXTURE(IndexHome, "a folder's reading stops between two files, and is then not kept") {
    for (const char* title : {"A", "B", "C"}) {
        write(root / (std::string(title) + ".sm"), tests::simfile_titled(title));
    }
    int asked = 0;
    CHECK(read_folder(charts::list_song_folder(root), {}, {.goes_on = [&] { return ++asked < 2; }})
              .was_stopped);
    CHECK(asked == 2);

    std::stop_source stop;
    const auto stop_reading = [&](const ScanProgress& now) {
        if (now.to_read > 0) {
            stop.request_stop();
        }
    };
    SongIndex(folders).scan({.roots = {root}, .stop = stop.get_token(), .on_progress = stop_reading});
    CHECK(scan().songs == 3);
}

TEST_CASE_FIXTURE(IndexHome,
                  "a damaged index is made again, and one that cannot be written is kept in memory") {
    add_song("A", "Needle");
    scan();
    std::string bytes = tests::read_file(folders.cache / "songs.db");
    bytes.at(bytes.find("Needle")) = 'X';
    write(folders.cache / "songs.db", bytes);
    CHECK(songs().empty());
    write(folders.cache / "songs.db", std::string(4096, 'x'));
    CHECK(scan().parsed == 1);
    CHECK(scan().parsed == 0);

    SongIndex index(UserFolders::under(write("file", "")));
    index.scan({.roots = {root}});
    CHECK(index.take_problem());
    CHECK(index.load().songs().size() == 1);
}

TEST_CASE_FIXTURE(IndexHome, "the library scans in the background and remembers its folders") {
    add_song("demos/A", "A");
    add_song("mine/B", "B");
    {
        Library library(folders, added, {root / "demos"});
        library.rescan();
        CHECK(settled(library)->songs().size() == 1);
        library.add(root / "mine/B/steps.sm");
        library.add(write("notes.pdf", ""));
        CHECK(settled(library)->at_path(root / "mine/B/steps.sm")->title == "B");
        CHECK(library.take_messages() ==
              std::vector<std::string>{"notes.pdf is no chart, song folder or pack"});
    }
    Library library(folders, added);
    library.rescan();
    CHECK(settled(library)->songs().at(0).title == "B");
    library.remove_folder(root / "mine/B");
    CHECK(settled(library)->songs().empty());
}

TEST_CASE_FIXTURE(IndexHome, "songs on a drive that is away are hidden, and not read again when it is back") {
    add_song("", "At the root");
    add_song("Pack/A", "A");
    scan();
    fs::rename(root, path() / "away");
    SUBCASE("its mount point stays") {
        fs::create_directory(root);
    }
    SUBCASE("nothing stays") {}
    CHECK(scan().songs == 0);
    CHECK(songs().empty());
    fs::remove(root);
    fs::rename(path() / "away", root);
    CHECK(scan().parsed == 0);
    CHECK(songs().size() == 2);
    CHECK(SongIndex(folders).load().skipped().empty());
}

TEST_CASE_FIXTURE(IndexHome, "a Pack.ini names its pack, and its songs are read again when it changes") {
    add_song("Pack/A", "A");
    scan();
    write(root / "Pack/Pack.ini", "[Group]\nVersion=1\nDisplayTitle=Windy Days\n");
    CHECK(scan().parsed == 1);
    CHECK(scan().parsed == 0);
    CHECK(songs().at(0).pack == "Windy Days");
    fs::remove(root / "Pack/Pack.ini");
    CHECK(scan().parsed == 1);
    CHECK(songs().at(0).pack == "Pack");
}

TEST_CASE_FIXTURE(IndexHome, "an edit is indexed with its song, or else listed as skipped") {
    add_song("A", "A");
    for (const char* name : {"A/a.edit", "A/twin.edit", "stray/a.edit"}) {
        write(root / name, "#NOTES:dance-single:Mine:Edit:9::1000;");
    }
    write(root / "A/empty.edit", "#SONG:A;");
    const ScanReport report = scan();
    CHECK(report.songs == 1);
    CHECK(report.charts == 2);
    REQUIRE(report.skipped.size() == 2);
    CHECK(report.skipped[0].path == (root / "A/empty.edit").string());
    CHECK(report.skipped[1].path == (root / "stray/a.edit").string());
}

} // namespace
} // namespace tutti::library
