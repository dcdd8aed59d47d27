#include "tests/support/desktop.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tutti::tests {
namespace {

/// Two minutes of notes on the two lanes of F and J, so that keys meet some whenever they come.
std::string long_chart() {
    std::string text = "d 0 120 4 100\n";
    for (int note = 0; note < 1200; ++note) {
        text += fmt::format("h -1 {} 0 {} 0 1\n", note * 0.1, note % 2 == 0 ? 2 : 4);
    }
    return text;
}

std::vector<double> key_times_in(const std::string& replay) {
    std::vector<double> times;
    std::istringstream lines(replay);
    for (std::string line; std::getline(lines, line);) {
        if (line.find(" key ") != std::string::npos) {
            times.push_back(std::stod(line));
        }
    }
    return times;
}

/// The result's own keys, which come before those of its performance.
std::string without_performance(const std::string& result) {
    return result.substr(0, std::min(result.find(",\"performance\""), result.rfind('}')));
}

} // namespace

TEST_CASE("keys in a real window are timed apart from frames, and their replay gives the same result") {
    Desktop desktop;
    const std::string chart = desktop.home().write("song/chart.livesim", long_chart());
    const std::string replay = desktop.home() / "play.replay";
    const std::string result = desktop.home() / "result.json";
    Process& tutti = desktop.start_tutti({"play", chart, "--size", "640x360", "--max-fps", "10", "--no-fail",
                                          "--record", replay, "--result", result});

    constexpr double gap_seconds = 0.07;
    constexpr std::size_t presses = 36;
    std::vector<std::string> script;
    for (std::size_t press = 0; press < presses; ++press) {
        for (const char* action : {"keydown", "keyup"}) {
            script.insert(script.end(), {action, "--delay", "0", press % 2 == 0 ? "f" : "j", "sleep",
                                         fmt::to_string(gap_seconds)});
        }
    }
    desktop.xdotool(script);
    // Pause, then go round to the menu's last entry, which quits.
    desktop.xdotool({"key", "Escape", "Up", "Return"});
    REQUIRE(eventually([&] { return !tutti.running(); }));
    REQUIRE_MESSAGE(tutti.wait() == 0, tutti.err());
    CHECK(tutti.err().find("metronome") != std::string::npos);

    const std::vector<double> times = key_times_in(read_file(replay));
    REQUIRE(times.size() == presses * 2);
    std::vector<double> errors;
    for (std::size_t index = 1; index < times.size(); ++index) {
        errors.push_back(std::abs(times[index] - times[index - 1] - gap_seconds));
    }
    std::ranges::sort(errors);
    MESSAGE("median error of a gap, in ms: ", errors[errors.size() / 2] * 1000);
    CHECK(errors[errors.size() / 2] < 0.003);

    const TuttiRun simulated = run_tutti({"simulate", chart, "--replay", replay, "--json"});
    CHECK(simulated.err == "");
    CHECK(without_performance(read_file(result)) == without_performance(simulated.out));
    CHECK(simulated.out.find("\"max_combo\":0") == std::string::npos);
}

TEST_CASE("with --result, a play ends with its song and reports its performance") {
    const ScratchFolder folder;
    const std::string chart = folder.write("chart.txt", "EASY_LEVEL_1 1#0:4:600 0.2@O0 0.4@L1 stop=0.8");
    const TuttiRun run =
        run_tutti({"play", chart, "--autoplay", "--size", "320x180", "--result", folder / "r.json"});
    REQUIRE_MESSAGE(run.status == 0, run.err);
    const std::string result = read_file(folder / "r.json");
    CHECK(result.find("\"perfect\":2") != std::string::npos);
    for (const char* key :
         {"frames", "frame_ms_p50", "frame_ms_p99", "poll_gap_ms_p99", "first_frame_ms", "audio_underruns"}) {
        CHECK(result.find(fmt::format("\"{}\":", key)) != std::string::npos);
    }
}

TEST_CASE("a song that lasts for days is refused at once") {
    const ScratchFolder folder;
    const std::string chart = folder.write("chart.txt", "EASY_LEVEL_1 1#0:4:120 1@O0 900000@O0");
    for (const TuttiRun& run :
         {run_tutti({"play", chart}), run_tutti({"render", chart, "-o", folder / "a.wav"})}) {
        CHECK(run.status == 1);
        CHECK(run.err.find("--from and --to") != std::string::npos);
    }
}

} // namespace tutti::tests
