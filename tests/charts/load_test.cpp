#include "tests/support/chart_text.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view one_note = "h -1 1 0 0 0 1";

TEST_CASE("a folder's charts merge in order, and other files are passed over") {
    const tests::ScratchFolder folder;
    for (const char* name : {"Special", "Hard", "Expert", "Easy", "Normal"}) {
        folder.write(std::string("Kite ") + name + ".livesim", one_note);
    }
    folder.write("readme.txt", "Enjoy!");
    folder.write("._Kite Easy.livesim", "litter");
    folder.write("events.json", R"([{"type":"BPM"}])");
    const Song song = tests::song_of(load_song(folder.path()));
    std::string order;
    for (const Chart& chart : song.charts) {
        order += chart.difficulty + " ";
    }
    CHECK(order == "Easy Normal Hard Expert Special ");
    CHECK(song.charts[3].tier == Tier::expert);
    CHECK(song.title == "Kite");

    folder.write("Kite Hard.livesim", "x");
    const LoadedSong broken = load_song(folder.path());
    CHECK_FALSE(broken.song);
    CHECK(broken.diagnostics.at(0).file == folder / "Kite Hard.livesim");

    const LoadedSong rest = load_song(folder.path(), {.skips_broken_files = true});
    CHECK(tests::song_of(rest).charts.size() == 4);
    CHECK_FALSE(has_errors(rest.diagnostics));
    CHECK_FALSE(load_song(folder / "Kite Hard.livesim", {.skips_broken_files = true}).song);
}

TEST_CASE("a later file supplies the artist that the first lacks") {
    const tests::ScratchFolder folder;
    folder.write("easy.livesim", one_note);
    folder.write("hard.json",
                 R"({"post": {"artists": "Wren", "chart": [{"type": "BPM", "beat": 0, "bpm": 1}]}})");
    CHECK(tests::song_of(load_song(folder.path())).artist == "Wren");
}

TEST_CASE("a V-Slice chart says when its tempo and offset are missing") {
    const LoadedSong loaded = tests::load_text("a-chart.json", R"({"notes": {"hard": [{"t": 1}]}})");
    CHECK(loaded.song);
    CHECK(tests::remarks_of(loaded.diagnostics).find("warning: cannot find a-metadata.json") !=
          std::string::npos);
}

TEST_CASE("a negative exponent of any length is read, wherever it falls in the file") {
    constexpr std::size_t window = 64 << 10;
    const std::string start = R"({"chartVersion": "1.0.0-EE", "notes": [)";
    for (std::size_t before_edge = 0; before_edge < 50; ++before_edge) {
        const std::string text = start + std::string(window - start.size() - before_edge, ' ') +
                                 R"({"t": 15000e-1, "l": 0.00000000001e-2147483639}, {"t": -25e-0001}]})";
        const std::vector<Note> notes = tests::notes_of(tests::chart_from("a.json", text));
        CHECK(notes.at(0).time == SongTime(-2'500));
        CHECK(notes.at(1).end() == SongTime(1'500'000));
        CHECK(notes.at(0).source == text.rfind('{'));
    }
}

TEST_CASE("a chart with a plain name takes its folder's") {
    const tests::ScratchFolder folder;
    CHECK(tests::song_of(load_song(folder.write("Moon/chart.livesim", one_note))).title == "Moon");
    CHECK(tests::song_of(load_song(folder.write("Moon/hard.livesim", one_note))).title == "Moon");
    CHECK(tests::song_of(load_song(folder.write(path_from_utf8("bad\xFF.livesim"), one_note))).title ==
          "bad\uFFFD");
}

TEST_CASE("what cannot be loaded names the cause") {
    const tests::ScratchFolder folder;
    const auto says = [](const fs::path& path, std::string_view cause) {
        const LoadedSong loaded = load_song(path);
        return !loaded.song && tests::remarks_of(loaded.diagnostics).find(cause) != std::string::npos;
    };
    CHECK(says(folder / "absent.txt", "cannot open"));
    CHECK(says(folder.path(), "holds no chart"));
    CHECK(says(folder.write("notes.txt", "Enjoy!"), "bestdori"));
    CHECK(says(folder.write("wide.txt", std::string("\xFF\xFEh\0", 4)), "UTF-16"));
    CHECK(says(folder.write("early.json", "[\n{oops"), "2:2: error"));
    CHECK(says(folder.write("events.json", "{}"), "open the chart"));
}

TEST_CASE("music is found by the chart's name, then its video id, then by being alone") {
    const tests::ScratchFolder folder;
    const fs::path file = folder.write("song/Kite Hard.txt", "HARD_LEVEL_1 v=aB3_dE6-hI9 1@O0");
    const auto chart = [&] {
        return tests::song_of(load_song(file, {.video_cache = folder / "cache"})).charts[0];
    };
    CHECK(chart().audio.empty());
    for (const char* better : {"song/only.ogg", "cache/aB3_dE6-hI9.mp4", "song/Kite [aB3_dE6-hI9].opus",
                               "song/KITE.MP3", "song/kite hard.wav"}) {
        const fs::path music = folder.write(better, "");
        CHECK(chart().audio.at(0).file == music);
    }
    CHECK(chart().backgrounds.at(0).file == folder / "cache/aB3_dE6-hI9.mp4");
    CHECK(tests::song_of(load_song(folder.write("song/other.livesim", one_note))).charts[0].audio.empty());
}

TEST_CASE("art is found by file name") {
    const tests::ScratchFolder folder;
    const fs::path jacket = folder.write("Cover.JPG", "");
    const fs::path background = folder.write("kite-bg.png", "");
    const Art art = tests::song_of(load_song(folder.write("kite.livesim", one_note))).art;
    CHECK(art.jacket == jacket);
    CHECK(art.background == background);
}

TEST_CASE("a walk visits each song folder once, even through a loop of links") {
    const tests::ScratchFolder folder;
    folder.write("pack/b/song.sm", "");
    const fs::path winner = folder.write("pack/b/song.SSC", "");
    const fs::path deep = folder.write("pack/a/deep/chart.txt", "");
    folder.write("pack/a/song.ogg", "");
    if (!tests::on_windows) {
        fs::create_directory_symlink(folder.path(), folder / "pack/a/loop");
    }
    std::vector<fs::path> files;
    walk_song_folders(folder.path(), [&](const SongFolder& song) {
        files.insert(files.end(), song.chart_files.begin(), song.chart_files.end());
    });
    CHECK(files == std::vector{deep, winner});
}

} // namespace
} // namespace tutti::charts
