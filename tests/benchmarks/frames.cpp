#include "tests/benchmarks/frames.h"

#include "engine/graphics/image.h"
#include "game/games/games.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/synthetic_charts.h"
#include "tests/benchmarks/table.h"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tutti::benchmark {
namespace {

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
    double bare_before = bare_ms();
    for (const games::Game* game : games::all()) {
        const double ms = frame_ms(demo_of(*game), {"--chart", "hardest"});
        // A shared machine's pace drifts, so a bare frame is measured on both sides.
        const double bare_after = bare_ms();
        ratio_row(fmt::format("CPU for a frame of the `{}` demo, against a bare frame", game->name), ms,
                  (std::exchange(bare_before, bare_after) + bare_after) / 2, "2");
    }

    const std::filesystem::path mod = charts.layered_stage(10).parent_path().parent_path().parent_path();
    constexpr engine::PixelSize size{2560, 1440};
    engine::save_png({size, std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height, 255)},
                     mod / "images/wall.png");
    ratio_row("A mod's stage of ten large layers at three depths, against one at each",
              frame_ms(parallax_song(mod, "ten", 10, "math.ceil(n * 0.3) / 3")),
              frame_ms(parallax_song(mod, "three", 3, "n / 3")), "1");
    ratio_row("Nine at nine depths behind an opaque one, against that alone",
              frame_ms(parallax_song(mod, "hidden", 10, "n / 20", "wall")),
              frame_ms(parallax_song(mod, "wall", 1, "0.5", "wall")), "1");
}

} // namespace tutti::benchmark
