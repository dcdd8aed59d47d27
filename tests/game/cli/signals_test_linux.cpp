#include "tests/support/process.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>

#include <csignal>

namespace tutti::tests {

TEST_CASE("closing the terminal ends a play in good order") {
    const ScratchFolder home;
    const std::string chart = home.write("song/a.txt", "EASY_LEVEL_1 stop=900 1#0:4:120 0.1@O0");
    Process tutti(tutti_command({"play", chart, "--size", "320x180", "--result", home / "result.json"}),
                  {"TUTTI_HOME=" + home.path().string()});
    REQUIRE(eventually([&] { return tutti.err().find("metronome") != std::string::npos; }));
    tutti.send_signal(SIGHUP);
    CHECK(tutti.wait() == 0);
    CHECK(std::filesystem::exists(home / "result.json"));
}

TEST_CASE("an interrupted video leaves no file") {
    const ScratchFolder folder;
    const ScratchFolder output;
    const std::string chart = folder.write("song.txt", "EASY_LEVEL_1 1#0:4:120 3000@O0");
    Process tutti(tutti_command({"render", chart, "-o", output / "out.mp4", "--size", "96x54"}));
    REQUIRE(eventually([&] { return !std::filesystem::is_empty(output.path()); }));
    tutti.send_signal(SIGINT);
    CHECK(tutti.wait() == 1);
    CHECK(std::filesystem::is_empty(output.path()));
}

} // namespace tutti::tests
