#include "tests/benchmarks/frames.h"

#include "engine/graphics/image.h"
#include "game/games/games.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/synthetic_charts.h"

#include <fmt/format.h>

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::benchmark {
namespace {

void print_ratio(std::string_view work, double ms, double least_ms, std::string_view target) {
    fmt::print("| {} | {:.2f} times: {:.1f} ms CPU against {:.1f} | {} |\n", work, ms / least_ms, ms,
               least_ms, target);
    std::fflush(stdout);
}

/// A Psych song in `mod`, whose stage has its first pictures as layers. `depth` is Lua that gives each number
/// `n` its share of the camera's movement.
std::filesystem::path parallax_song(const std::filesystem::path& mod, const std::string& name, int layers,
                                    std::string_view depth, std::string_view last_picture = "0") {
    std::ofstream(mod / "stages" / (name + ".lua")) << fmt::format(R"(for n = 1, {0} do
        makeLuaSprite('layer' .. n, n == {0} and '{1}' or tostring(n), -640, -360)
        setScrollFactor('layer' .. n, {2}, {2}) addLuaSprite('layer' .. n) end)",
                                                                   layers, last_picture, depth);
    std::filesystem::path chart = mod / "data" / name / (name + ".json");
    std::filesystem::create_directories(chart.parent_path());
    // The camera turns from one singer to the other in every bar.
    std::string sections;
    for (int bar = 0; bar < 30; ++bar) {
        sections += fmt::format(R"({}{{"mustHitSection":{},"sectionNotes":[[{},0,0]]}})", bar > 0 ? "," : "",
                                bar % 2 == 0, bar * 2000);
    }
    std::ofstream(chart) << fmt::format(R"({{"song":{{"bpm":120,"stage":"{}","notes":[{}]}}}})", name,
                                        sections);
    return chart;
}

} // namespace

void print_frame_rows(SyntheticCharts& charts) {
    tests::Desktop desktop({.width = 1280, .height = 720});
    const auto frame_ms = [&](const std::filesystem::path& chart, std::vector<std::string> flags = {}) {
        flags.insert(flags.end(), {"--from", "30", "--to", "38"});
        return measure_play(&desktop, chart, flags).cpu_ms_per_frame;
    };
    // Its two notes are at the start and after 100 s.
    const auto bare_ms = [&] { return frame_ms(charts.ssc(2), {"--background", "black", "--hud", "off"}); };
    // The first run fills Mesa's shader cache.
    bare_ms();
    const double bare = bare_ms();
    for (const games::Game* game : games::all()) {
        const std::filesystem::path chart = std::filesystem::path("assets/demos") / game->name / game->demo;
        print_ratio(fmt::format("A frame of the `{}` demo, against a bare frame", game->name),
                    frame_ms(chart, {"--chart", "hardest"}), bare, "2");
    }

    const std::filesystem::path mod = charts.layered_stage(10).parent_path().parent_path().parent_path();
    constexpr engine::PixelSize size{2560, 1440};
    engine::save_png({size, std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height, 255)},
                     mod / "images/wall.png");
    print_ratio("A mod's stage of ten large layers at three depths, against one at each",
                frame_ms(parallax_song(mod, "ten", 10, "math.ceil(n * 0.3) / 3")),
                frame_ms(parallax_song(mod, "three", 3, "n / 3")), "1");
    print_ratio("Nine at nine depths behind an opaque one, against that alone",
                frame_ms(parallax_song(mod, "hidden", 10, "n / 20", "wall")),
                frame_ms(parallax_song(mod, "wall", 1, "0.5", "wall")), "1");
}

} // namespace tutti::benchmark
