#include "charts/formats/formats.h"
#include "tests/support/chart_text.h"
#include "tests/support/drum_track.h"
#include "tests/support/media_files.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>

#include <cmath>
#include <filesystem>
#include <string>

namespace tutti::tests {
namespace {

/// How far a time in the music is from a bar line of the chart, in seconds.
double off_bar_line(const charts::Chart& chart, double seconds) {
    const SongTime time = from_seconds(seconds) + chart.audio.at(0).offset;
    return std::abs(std::remainder(chart.tempo.beat_at(time), 4)) * 60 / chart.tempo.bpm_at(time);
}

TEST_CASE(
    "new writes an empty chart of each format, named by the tags and in time with the music beside it") {
    const ScratchFolder folder;
    DrumTrack(Groove{.bpm = 150, .first_beat = 0.25, .seconds = 8}).write_wav(folder / "drums.wav");
    const std::string music =
        make_with_ffmpeg(folder / "tagged.flac", "-i '" + (folder / "drums.wav").string() +
                                                     "' -metadata title=Kite! -metadata artist=Wren");
    for (const charts::Format* format : charts::formats()) {
        if (format->write == nullptr) {
            continue;
        }
        const std::string name(format->name);
        CAPTURE(name);
        const Path out = folder / name /
                         ("kite" + std::string(format->is_folder ? "" : split_words(format->extensions)[0]));
        const TuttiRun run = run_tutti({"new", music, "--to", name, "-o", out, "--bpm", "150"});
        REQUIRE(run.status == 0);
        const charts::Song song = song_of(charts::load_song(out));
        const charts::Chart& chart = song.charts.at(0);
        CHECK(song.title == "Kite!");
        CHECK(song.artist == "Wren");
        CHECK(notes_of(chart).empty());
        CHECK(std::filesystem::equivalent(chart.audio.at(0).file.parent_path(), song.folder));
        CHECK(chart.tempo.bpm_at(std::chrono::seconds(5)) == doctest::Approx(150));
        CHECK(off_bar_line(chart, 0.25 + 2 * 1.6) < 0.01);
    }
}

TEST_CASE("new hears past an MP3's delay, offers half and double, and replaces nothing unless forced") {
    const ScratchFolder folder;
    DrumTrack(Groove{.bpm = 150, .first_beat = 0.25, .seconds = 12}).write_wav(folder / "drums.wav");
    const std::string music =
        make_with_ffmpeg(folder / "drums.mp3", "-i '" + (folder / "drums.wav").string() + "' -ar 44100");
    const Path out = folder.write("drums.txt", "mine");
    CHECK(run_tutti({"new", music, "--to", "esm", "-o", out}).err.find("--force") != std::string::npos);
    CHECK(read_file(out) == "mine");

    const TuttiRun run = run_tutti({"new", music, "--to", "esm", "-o", out, "--force"});
    CHECK(run.out.find("150 BPM; for half or double, --bpm 75 or --bpm 300") != std::string::npos);
    const charts::Song song = song_of(charts::load_song(out));
    CHECK(song.title == "drums");
    CHECK(off_bar_line(song.charts.at(0), 0.25) < 0.01);
    CHECK(run_tutti({"new", music, "--to", "esm", "-o", music, "--force"}).status == 1);
    CHECK(run_tutti({"new", out, "--to", "esm", "-o", folder / "b.txt"}).status == 1);
}

TEST_CASE("new's next command gives a shell nothing to expand") {
    const ScratchFolder folder;
    DrumTrack(Groove{.bpm = 150, .first_beat = 0.25, .seconds = 4}).write_wav(folder / "drums.wav");
    const TuttiRun run =
        run_tutti({"new", folder / "drums.wav", "--to", "esm", "-o", folder / "out/$it's.txt"});
    CHECK(run.out.find(Path::preferred_separator == '/' ? R"(/$it'\''s.txt' --watch)"
                                                        : "play CHART --watch") != std::string::npos);
}

} // namespace
} // namespace tutti::tests
