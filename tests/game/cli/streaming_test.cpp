#include "tests/support/desktop.h"
#include "tests/support/media_files.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace tutti::tests {
namespace {

bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// An Enigma chart of one note, with music beside it. `title` is written as JSON has it.
Path write_song(const ScratchFolder& folder, const std::string& name, const std::string& title) {
    folder.write(name + "/song.json", R"({"chartVersion": "1.0.0-EE", "metadata": {"name": ")" + title +
                                          R"("}, "gameplay": {"bpm": 600}, "notes": [{"t": 100, "s": 0}]})");
    return make_signal(folder / name / "Inst.wav", "0", 0.2).parent_path();
}

std::vector<std::string> quick_playlist(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"play", "--size", "320x180", "--max-fps", "10", "--interlude", "0", "--to", "0.3"});
    return arguments;
}

} // namespace

TEST_CASE("a song goes on in fullscreen, and when another window takes the focus") {
    Desktop desktop({.window_manager = true});
    std::string notes = "d 0 120 4 100\n";
    for (int note = 0; note < 3000; ++note) {
        notes += "h -1 " + std::to_string(note * 0.3) + " 0 " + std::to_string(note % 7) + " 0 1\n";
    }
    const std::string chart = desktop.home().write("song/chart.livesim", notes);
    const Path overlay = desktop.home() / "overlay";
    Process& tutti = desktop.start_tutti(
        {"play", chart, "--autoplay", "--size", "320x180", "--max-fps", "10", "--now-playing", overlay});
    const std::string window = desktop.window();
    const auto comes_to_size = [&](std::string_view size) {
        return eventually([&] { return mentions(desktop.xdotool({"getwindowgeometry", window}), size); });
    };
    const auto position = [&] {
        constexpr std::string_view key = "\"position\":";
        const std::string json = read_file(overlay / "now-playing.json");
        REQUIRE(mentions(json, "\"playing\""));
        return std::stod(json.substr(json.find(key) + key.size()));
    };
    REQUIRE(eventually([&] { return mentions(read_file(overlay / "now-playing.json"), "\"playing\""); }));

    desktop.xdotool({"key", "F11"});
    REQUIRE(comes_to_size("640x360"));

    // F11 is remembered, but the next window must not fill the desktop too.
    const Path settings = desktop.home() / "settings.toml";
    REQUIRE(eventually([&] { return mentions(read_file(settings), R"(mode = "fullscreen")"); }));
    std::filesystem::remove(settings);

    // A window that stands still, and covers a quarter of the desktop.
    desktop.start(
        tutti_command({"play", write_song(desktop.home(), "other", "Other"), "--repeat", "--interlude", "600",
                       "--size", "320x180", "--hud", "off", "--background", "blue"}));
    REQUIRE(eventually([&] { return desktop.screenshot().at(320, 180) == std::array{0, 0, 255}; }));
    REQUIRE(eventually([&] { return !mentions(desktop.xdotool({"getwindowfocus", "-f"}), window); }));

    const double focus_lost_at = position();
    const Screenshot picture = desktop.screenshot();
    CHECK(eventually([&] { return position() > focus_lost_at + 1; }));
    CHECK(eventually([&] { return desktop.screenshot().difference(picture) > 0.002; }));
    CHECK(comes_to_size("640x360"));
    CHECK(desktop.xdotool({"getwindowname", window}) == "Tutti\n");

    desktop.xdotool({"windowactivate", "--sync", window, "key", "alt+Return"});
    CHECK(comes_to_size("320x180"));
    CHECK(tutti.running());
}

TEST_CASE("a playlist plays what it can, in order, and logs the rest") {
    const ScratchFolder folder;
    write_song(folder, "pack/a", "First");
    folder.write("pack/b/broken.sm", "#NOTES");
    folder.write("pack/c/silent.sm", "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000;");
    write_song(folder, "last", "Last");
    const TuttiRun run = run_tutti(quick_playlist({folder / "pack", folder.write("list.m3u", "last\n"),
                                                   "--autoplay", "--chart", "hardest", "--rate", "3"}));
    CHECK_MESSAGE(run.status == 0, run.err);
    CHECK(std::ranges::count(run.out, '\n') == 2);
    CHECK(mentions(run.out, "\tFirst\nSS\t"));
    CHECK(run.out.ends_with("\tLast\n"));
    CHECK(mentions(run.err, "pack/b: broken.sm, line 1: "));
    CHECK(mentions(run.err, "pack/c: it has no music"));
}

TEST_CASE("a playlist with nothing playable ends with a message, even with --repeat") {
    const ScratchFolder folder;
    const TuttiRun run =
        run_tutti(quick_playlist({folder.write("a.sm", "#NOTES"), folder / "gone", "--repeat"}));
    CHECK(run.status == 1);
    CHECK(run.err.ends_with("none of these songs can be played\n"));
    CHECK(run_tutti({"play", folder.write("empty.m3u", "#EXTM3U")}).status == 1);
    CHECK(run_tutti({"play", "one", "two", "--record", folder / "a.replay"}).status == 2);
    CHECK(run_tutti({"play", "one", "two", "--watch"}).status == 2);
}

TEST_CASE("a title with quotes, line breaks and markup stays text in every output") {
    const std::string written = R"(\"A\"'); DROP TABLE scores; <b>{}</b> %s\nB\u001B[2J)";
    const std::string shown = "\"A\"'); DROP TABLE scores; <b>{}</b> %s B [2J";
    const std::string json_start = written.substr(0, written.find("\\n"));
    const ScratchFolder home;
    const std::string song = write_song(home, "song", written);

    // A play by hand saves a score. With --repeat the files still name the song when they are read.
    Process tutti(tutti_command({"play", song, "--repeat", "--no-fail", "--size", "320x180", "--max-fps",
                                 "10", "--interlude", "0", "--now-playing", home.path()}),
                  {"TUTTI_HOME=" + home.path().string()});
    REQUIRE(eventually([&] { return mentions(tutti.out(), "\n") || !tutti.running(); }));
    CHECK(mentions(tutti.out(), shown + "\n"));
    CHECK(mentions(read_file(home / "now-playing.txt"), shown + "\n"));
    CHECK(mentions(read_file(home / "now-playing.json"), json_start));

    for (std::vector<std::string> command : {std::vector<std::string>{"scores"}, {"info", song}}) {
        CHECK(mentions(run_tutti(command, home.path()).out, shown));
        command.emplace_back("--json");
        const std::string json = run_tutti(command, home.path()).out;
        CHECK(mentions(json, json_start));
        CHECK(json.find_first_of("\n\x1b") == json.size() - 1);
    }
}

} // namespace tutti::tests
