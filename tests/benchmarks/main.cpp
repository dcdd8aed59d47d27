// Prints the tables of docs/performance.md. Run it through scripts/bench.

#include "engine/base/text.h"
#include "game/games/games.h"
#include "tests/benchmarks/export_cost.h"
#include "tests/benchmarks/frames.h"
#include "tests/benchmarks/latency.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/starts.h"
#include "tests/benchmarks/synthetic_charts.h"
#include "tests/benchmarks/table.h"
#include "tests/support/run_tutti.h"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace tutti::benchmark {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t million = 1'000'000;

std::string frame_cost(const PlayCost& play) {
    return fmt::format("{:.1f} ms CPU a frame", play.cpu_ms_per_frame);
}

std::string time_and_memory(const CommandCost& command) {
    return fmt::format("{:.2f} s, {:.0f} MiB", command.seconds, command.peak_mib);
}

class Benchmark {
public:
    void ordinary() {
        heading("Ordinary charts");
        const std::vector<std::string> flags{"--chart", "dance-single/Challenge", "--speed", "C400"};
        // The first run fills Mesa's shader cache.
        play(charts_.sif(), {"--max-fps", "10"});
        const PlayCost paced = play(charts_.sif(), {"--max-fps", "60"});
        const PlayCost dance = play(charts_.ordinary_dance(), flags);
        const PlayCost sif = play(charts_.sif());
        row("A dance chart at C400, with a background image", frame_cost(dance));
        row("A 700-note SIF chart", frame_cost(sif));
        row("A 3,000-note 7K map", frame_cost(play(charts_.mania(0))));
        row("The same with 100,000 changes of velocity", frame_cost(play(charts_.mania(100'000))));
        row("A 4K Quaver map with 100,000 that keep turning back", frame_cost(play(charts_.quaver(100'000))));
        row("Process start to the first frame of play",
            fmt::format("{:.2f} s dance, {:.2f} s SIF", dance.first_frame_ms / 1000,
                        sif.first_frame_ms / 1000));
        row("Gap between input polls at 60 frames a second",
            fmt::format("{:.1f} ms at the 99th percentile", paced.poll_gap_ms_p99));
    }

    void stage() {
        heading("A mod's stage");
        const std::vector<std::string> flags{"--max-fps", "10"};
        // The first run fills Mesa's shader cache.
        play(charts_.layered_stage(0), flags);
        const PlayCost plain = play(charts_.layered_stage(0), flags);
        const PlayCost layered = play(charts_.layered_stage(10), flags);
        row("Ten layers of 2560x1440, above a plain Funkin' song",
            fmt::format("{:.2f} s more to the first frame, {:.0f} MiB more",
                        (layered.first_frame_ms - plain.first_frame_ms) / 1000,
                        layered.peak_mib - plain.peak_mib));
    }

    void large() {
        heading("Large charts");
        const std::vector<std::string> flags{"--speed", "C400"};
        const PlayCost small = play(charts_.ssc(1000), flags);
        row("100,000-note `.ssc`", frame_cost(play(charts_.ssc(100'000), flags)));
        const PlayCost dense = play(charts_.ssc(million), flags);
        row("1,000,000-note `.ssc`", fmt::format("{:.2f} s to load, {:.0f} MiB above a small chart, {}",
                                                 measure_command({"info", charts_.ssc(million)}).seconds,
                                                 dense.peak_mib - small.peak_mib, frame_cost(dense)));
        funkin_rows(Shape::even);
        row("1,000 scroll groups with reversals, 100,000 notes",
            fmt::format("{:.2f} ms a frame to find what is visible",
                        visible_search_ms(charts_.scroll_groups(1000, 100'000))));
    }

    void spam() {
        heading("The shape of real spam charts");
        funkin_rows(Shape::spam);
    }

    void growth() {
        heading("From one size to ten times it", "Ten times the notes");
        const auto compare = [](std::string_view work, std::vector<std::string> command, auto&& chart_of,
                                std::int64_t notes) {
            std::array<std::string, 2> costs;
            command.emplace_back();
            for (std::size_t step = 0; step < costs.size(); ++step) {
                command.back() = chart_of(notes * (step == 0 ? 1 : 10));
                costs.at(step) = time_and_memory(measure_command(command));
            }
            row(fmt::format("{}, {} notes", work, fmt::group_digits(static_cast<std::uint64_t>(notes))),
                costs[0], costs[1]);
        };
        const auto ssc = [this](std::int64_t notes) { return charts_.ssc(notes); };
        const auto psych = [this](std::int64_t notes) { return charts_.psych(notes); };
        const auto cbin = [this](std::int64_t notes) { return charts_.cbin(notes); };
        const auto groups = [this](std::int64_t notes) {
            return charts_.scroll_groups(static_cast<int>(notes / 100), notes);
        };
        compare("`simulate` an `.ssc`", {"simulate", "--autoplay"}, ssc, 100'000);
        compare("`simulate` Psych JSON", {"simulate", "--autoplay"}, psych, 500'000);
        compare("`simulate` a `chart.cbin`", {"simulate", "--autoplay"}, cbin, million);
        compare("`simulate` a `chart.cbin`", {"simulate", "--autoplay"}, cbin, 10 * million);
        compare("`simulate` a group for each 100", {"simulate", "--autoplay"}, groups, 10'000);
    }

    void idle() {
        heading("Doing nothing");
        const auto rest = [](std::string_view screen, const std::vector<std::string>& arguments, bool pause) {
            tests::Desktop desktop({.width = 1280, .height = 720});
            const tests::Process& tutti = desktop.start_tutti(arguments);
            if (pause) {
                desktop.xdotool({"key", "Escape"});
            }
            std::this_thread::sleep_for(7s);
            row(screen, fmt::format("{:.1f}% of a core", processor_share(tutti) * 100));
        };
        rest("Paused", {"play", charts_.sif()}, true);
        rest("Song select, playing its preview", {}, true);
    }

    void library() {
        heading("The library");
        const std::vector<std::string> scan{"scan", charts_.library(1000)};
        const tests::ScratchFolder home;
        row("`tutti scan` of 1,000 dance songs, cold",
            fmt::format("{:.2f} s", measure_command(scan).seconds));
        row("The same, unchanged", fmt::format("{:.2f} s", measure_command(scan, home.path()).seconds));
        for (const auto& [kind, work] : {std::pair(Collection::folder_each, "simfiles, in a folder each"),
                                         std::pair(Collection::one_folder, "simfiles, in one folder"),
                                         std::pair(Collection::mod_each, "Psych charts, in a mod each"),
                                         std::pair(Collection::one_mod, "Psych charts, in one mod"),
                                         std::pair(Collection::dump, "Bestdori charts, in one dump")}) {
            const CommandCost cost = measure_command({"scan", charts_.collection(10'000, kind)});
            row(fmt::format("`tutti scan` of 10,000 one-note {}", work),
                fmt::format("{:.2f} s of CPU", cost.processor_seconds));
        }
        for (const auto& [map, work] :
             {std::pair(charts_.mania(0), "osu!"), std::pair(charts_.quaver(0), "Quaver")}) {
            const CommandCost cost = measure_command({"scan", utf8_of(charts_.map_sets(map, 10'000))});
            row(fmt::format("`tutti scan` of 10,000 {} maps of 3,000 notes, cold", work),
                fmt::format("{:.2f} s; {:.2f} s of CPU", cost.seconds, cost.processor_seconds));
        }
    }

    void watch() {
        heading("From a save to the screen");
        const tests::ScratchFolder demos;
        std::filesystem::copy("assets/demos", demos.path(), std::filesystem::copy_options::recursive);
        for (const games::Game* game : games::all()) {
            const std::vector<double> delays = reload_delays_ms(demos.path() / game->name / game->demo);
            row(fmt::format("The `{}` demo", game->name),
                fmt::format("{:.0f} ms at the median, {:.0f} ms at most", delays[delays.size() / 2],
                            delays.back()));
        }
    }

    void targets() {
        heading("Against the least that it could cost", "Target");
        print_frame_rows(charts_);
        print_start_rows(charts_);
        print_export_row();
        print_latency_rows();
    }

    void frames() {
        heading("Frames", "Target");
        print_frame_rows(charts_);
    }

    void starts() {
        heading("Starting", "Target");
        print_start_rows(charts_);
    }

    void exporting() {
        heading("Export", "Target");
        print_export_row();
    }

    void latency() {
        heading("From a key press", "Target");
        print_latency_rows();
    }

    void gpu() {
        heading("On a GPU, at 1920x1080");
        const auto frame = [](std::string_view work, const std::filesystem::path& chart,
                              const std::vector<std::string>& flags = {}) {
            row(work, fmt::format("{:.2f} ms a frame", measure_play(nullptr, chart, flags).frame_ms));
        };
        for (const games::Game* game : games::all()) {
            frame(fmt::format("The `{}` demo", game->name), demo_of(*game),
                  {"--chart", "hardest", "--from", "30", "--to", "38"});
        }
        frame("A dance chart at C400, with a background image", charts_.ordinary_dance(),
              {"--chart", "dance-single/Challenge", "--speed", "C400"});
        frame("A 700-note SIF chart", charts_.sif());
        frame("A 3,000-note 7K map", charts_.mania(0));
        frame("100,000-note `.ssc`", charts_.ssc(100'000), {"--speed", "C400"});
        frame("1,000,000-note `.ssc`", charts_.ssc(million), {"--speed", "C400"});
        frame("5,000,000-note Psych JSON", charts_.psych(5 * million));
        frame("100,000,000-note `chart.cbin`", charts_.cbin(100 * million));
        frame("The same, shaped as spam", charts_.cbin(100 * million, Shape::spam));
        frame("1,000 scroll groups, 100,000 notes", charts_.scroll_groups(1000, 100'000));
    }

private:
    PlayCost play(const std::filesystem::path& chart, const std::vector<std::string>& flags = {}) {
        if (!desktop_) {
            desktop_.emplace(tests::Desktop::Options{.width = 1280, .height = 720});
        }
        return measure_play(&*desktop_, chart, flags);
    }

    void funkin_rows(Shape shape) {
        row("5,000,000-note Psych JSON",
            "read in " + time_and_memory(measure_command({"info", charts_.psych(5 * million, shape)})));
        constexpr std::int64_t notes = 100 * million;
        const std::filesystem::path chart = charts_.cbin(notes, shape);
        const PlayCost small = play(charts_.cbin(1000));
        const PlayCost huge = play(chart);
        row("100,000,000-note `chart.cbin`",
            fmt::format("first frame in {:.2f} s; {:.0f} MiB above a small chart; {}, {:.1f} times a "
                        "1,000-note chart's; "
                        "8 s of song over in {:.2f} s",
                        huge.first_frame_ms / 1000, huge.peak_mib - small.peak_mib, frame_cost(huge),
                        huge.cpu_ms_per_frame / small.cpu_ms_per_frame, 8 + huge.overrun_seconds));
        const CommandCost simulation = measure_command({"simulate", chart, "--autoplay", "--json"});
        row("`simulate --autoplay` on it",
            fmt::format(
                "{:.1f} million notes a second; the player's combo reaches {}",
                notes / 1e6 / simulation.seconds,
                fmt::group_digits(static_cast<std::uint64_t>(number_in(simulation.out, "max_combo")))));
    }

    SyntheticCharts charts_;
    std::optional<tests::Desktop> desktop_;
};

int run(std::vector<std::string_view> chosen) {
    using Section = std::pair<std::string_view, void (Benchmark::*)()>;
    constexpr std::array<Section, 14> sections{{{"targets", &Benchmark::targets},
                                                {"ordinary", &Benchmark::ordinary},
                                                {"stage", &Benchmark::stage},
                                                {"large", &Benchmark::large},
                                                {"spam", &Benchmark::spam},
                                                {"growth", &Benchmark::growth},
                                                {"idle", &Benchmark::idle},
                                                {"library", &Benchmark::library},
                                                {"watch", &Benchmark::watch},
                                                {"frames", &Benchmark::frames},
                                                {"starts", &Benchmark::starts},
                                                {"export", &Benchmark::exporting},
                                                {"latency", &Benchmark::latency},
                                                {"gpu", &Benchmark::gpu}}};
    if (chosen.empty()) {
        chosen = {"targets", "ordinary", "stage", "growth", "library", "idle", "watch", "spam", "large"};
    }
    Benchmark benchmark;
    for (const std::string_view name : chosen) {
        const auto* section = std::ranges::find(sections, name, &Section::first);
        if (section == sections.end()) {
            throw std::runtime_error(fmt::format("there is no section '{}'", name));
        }
        (benchmark.*section->second)();
    }
    return 0;
}

} // namespace
} // namespace tutti::benchmark

int main(int argc, char** argv) {
    try {
        return tutti::benchmark::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "benchmark: %s\n", error.what());
        return 1;
    }
}
