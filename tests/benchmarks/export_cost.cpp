#include "tests/benchmarks/export_cost.h"

#include "engine/media/writers.h"
#include "game/stage/export/export.h"
#include "game/stage/export/offline_picture.h"
#include "game/stage/play_request.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/table.h"

#include <fmt/format.h>

namespace tutti::benchmark {

namespace {

/// Real milliseconds for each frame.
struct ExportCost {
    double drawing = 0;
    double encoding = 0;
    double both = 0;
};

ExportCost measure_export(const std::filesystem::path& chart) {
    constexpr int frames = 120;
    constexpr int fps = 60;
    constexpr engine::PixelSize size{1920, 1080};
    constexpr SongTime start = std::chrono::seconds(30);
    const tests::ScratchFolder folder;
    stage::Export job{.setup = stage::load_setup({.path = chart, .from = "30", .to = "32", .autoplay = true}),
                      .size = size,
                      .fps = fps,
                      .file = folder / "both.mp4"};
    // The first frame also loads pictures and shaders, so each watch starts after it.
    const auto each_frame = [](double seconds) { return seconds * 1000 / (frames - 1); };
    ExportCost cost;

    std::vector<engine::Image> pictures;
    {
        stage::OfflinePicture picture(job.setup, job.look, size, 2 * start);
        engine::Image image;
        for (int frame = 0; frame < frames; ++frame) {
            const Stopwatch watch;
            picture.draw(start + from_seconds(double(frame) / fps), image);
            cost.drawing += frame > 0 ? each_frame(watch.seconds()) : 0;
            pictures.push_back(image);
        }
    }

    const auto writer = engine::create_mp4(folder / "encoded.mp4", {size.width, size.height, fps});
    const std::vector<engine::PcmFrame> sound(engine::sample_rate / fps);
    const Stopwatch encoding;
    for (const engine::Image& picture : pictures) {
        writer->write_picture(picture.pixels);
        writer->write_sound(sound);
    }
    writer->finish();
    cost.encoding = each_frame(encoding.seconds());

    std::optional<Stopwatch> both;
    job.progress = [&](double) { both = both.value_or(Stopwatch()); };
    stage::export_mp4(job);
    cost.both = each_frame(both.value_or(Stopwatch()).seconds());
    return cost;
}

} // namespace

void print_export_row() {
    const games::Game& game = *games::all().front();
    const ExportCost cost = measure_export(demo_of(game));
    row(fmt::format("Exporting a frame of the `{}` demo at 1080p60", game.name),
        fmt::format("{:.0f} ms; drawing alone {:.0f}, encoding alone {:.0f}", cost.both, cost.drawing,
                    cost.encoding),
        "Their sum");
}

} // namespace tutti::benchmark
