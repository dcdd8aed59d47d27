#include "tests/support/desktop.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>

namespace tutti::tests {
namespace {

/// The scroll is frozen, so a flick that is due in ten minutes sits on the line for all of the test.
std::string chart_with(std::string_view note) {
    return "EXPERT_LEVEL_9\n1#0:4:120\n>0@0\n600@" + std::string(note) + "\n";
}

/// What a person would say is on the screen: the side that the pink flick is on, and a coral error card.
std::string seen_on(const Desktop& desktop) {
    const Screenshot shot = desktop.screenshot();
    const int playfield_height = shot.height * 3 / 4;
    const auto count = [&](std::array<int, 3> colour, int left, int right, int height) {
        int matching = 0;
        for (int y = 0; y < height; ++y) {
            for (int x = left; x < right; ++x) {
                const auto [red, green, blue] = shot.at(x, y);
                matching +=
                    std::abs(red - colour[0]) + std::abs(green - colour[1]) + std::abs(blue - colour[2]) < 36;
            }
        }
        return matching;
    };
    constexpr std::array pink{0xFF, 0x5F, 0xA8};
    constexpr std::array coral{0xFF, 0x6B, 0x5E};
    const auto has_flick = [&](int left, int right) {
        return count(pink, left, right, playfield_height) > 20;
    };
    // The card's outline is far more than a finding's mark on the timeline.
    const bool has_card = count(coral, 0, shot.width, shot.height) > 300;
    return std::string(has_flick(0, shot.width / 2) ? "left " : "") +
           (has_flick(shot.width / 2, shot.width) ? "right " : "") + (has_card ? "error" : "");
}

Process& watch(Desktop& desktop, const std::string& chart) {
    return desktop.start_tutti({"play", chart, "--watch", "--size", "640x360", "--max-fps", "10",
                                "--background", "black", "--hud", "off"});
}

} // namespace

TEST_CASE("--watch shows an edit, a broken save over the last good chart, and the mended one") {
    Desktop desktop;
    const ScratchFolder& home = desktop.home();
    const std::string chart = home.write("song/chart.txt", chart_with("U-2"));
    Process& tutti = watch(desktop, chart);
    REQUIRE(eventually([&] { return seen_on(desktop) == "left "; }));

    std::filesystem::rename(home.write("song/.chart.txt.tmp", chart_with("U2")), chart);
    REQUIRE(eventually([&] { return seen_on(desktop) == "right "; }));
    CHECK(tutti.err().find("1 note, first change at 600.000 s") != std::string::npos);

    home.write("song/chart.txt", chart_with("U"));
    REQUIRE(eventually([&] { return seen_on(desktop) == "right error"; }));
    CHECK(tutti.err().find("chart.txt:4:") != std::string::npos);

    home.write("song/chart.txt", chart_with("U-2"));
    REQUIRE(eventually([&] { return seen_on(desktop) == "left "; }));

    desktop.xdotool({"key", "Escape", "Escape"});
    CHECK(tutti.wait() == 0);
}

TEST_CASE("--watch opens on an empty file, and plays it once it is a chart") {
    Desktop desktop;
    watch(desktop, desktop.home().write("song/chart.txt", ""));
    REQUIRE(eventually([&] { return seen_on(desktop) == "error"; }));
    desktop.home().write("song/chart.txt", chart_with("U2"));
    CHECK(eventually([&] { return seen_on(desktop) == "right "; }));
}

TEST_CASE("practice takes no replay, and refuses a flag that does not suit the chart") {
    const ScratchFolder folder;
    const std::string chart = folder.write("chart.txt", chart_with("U2"));
    CHECK(run_tutti({"play", chart, "--practice", "--replay", chart}).status == 2);
    CHECK(run_tutti({"play", chart, "--watch", "--from", "the chorus"}).status == 2);
}

} // namespace tutti::tests
