#include "engine/graphics/image.h"
#include "tests/support/run_tutti.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

TEST_CASE("a score that cannot be saved fails the command, and standard error says so") {
    const ScratchFolder home;
    const std::string chart = home.write("song/a.txt", "EASY_LEVEL_1 stop=0.5 1#0:4:120 0.1@O0");
    home.write("replays", "a file in the folder's place");
    const TuttiRun run = run_tutti(
        {"play", chart, "--size", "320x180", "--rate", "3", "--result", home / "result.json"}, home.path());
    CHECK(run.status == 1);
    CHECK(run.err.find("tutti: error: the score was not saved") != std::string::npos);
}

TEST_CASE("a rendering of a replay on another chart says so") {
    const ScratchFolder home;
    const std::string chart = home.write("song/a.txt", "EASY_LEVEL_1 1#0:4:120 1@O0");
    const auto frame_with = [&](const std::string& header) {
        const std::string replay = home.write("a.replay", "tutti-replay 1\n" + header);
        REQUIRE(run_tutti({"render", chart, "--replay", replay, "--size", "320x180", "-o", home / "a.png"})
                    .status == 0);
        return engine::load_image(home / "a.png").pixels;
    };
    CHECK(bool(frame_with("hash 12\n") != frame_with("")));
}

TEST_CASE("a replay that is rendered from late on shows the score that it has by then") {
    const ScratchFolder home;
    const std::string chart = home.write("song/a.txt", "EASY_LEVEL_1 1#0:4:120 1@O0 2@O0 9@O0");
    const std::string replay = home.write("a.replay", "tutti-replay 1\n1 key down 3\n2 key down 3\n");
    const auto frame_from = [&](const std::string& from) {
        const std::string file = home.write("a.png", "");
        REQUIRE(run_tutti({"render", chart, "--replay", replay, "--from", from, "--at", "2.5", "--size",
                           "320x180", "-o", file})
                    .status == 0);
        std::vector<std::uint8_t> pixels = engine::load_image(home / "a.png").pixels;
        // The progress bar, along the top, starts at --from.
        pixels.erase(pixels.begin(), pixels.begin() + std::ptrdiff_t{320} * 4 * 4);
        return pixels;
    };
    CHECK(bool(frame_from("2.5") == frame_from("0")));
}

TEST_CASE("a result says that its play was paused, or is of another chart") {
    const ScratchFolder home;
    const std::string chart = home.write("song/a.txt", "EASY_LEVEL_1 1#0:4:120 0.1@O0");
    const auto result_has = [&](const std::string& replay, std::string_view part) {
        const std::string file = home.write("a.replay", "tutti-replay 1\n" + replay);
        return run_tutti({"simulate", chart, "--replay", file, "--json"}).out.find(part) != std::string::npos;
    };
    CHECK(result_has("0 pause\n1 key down 0\n", R"("paused":true,"other_chart":false)"));
    CHECK(result_has("hash 12\n1 key down 0\n2 pause\n", R"("paused":false,"other_chart":true)"));
}

} // namespace
} // namespace tutti::tests
