#include "tests/benchmarks/starts.h"

#include "engine/base/flush_to_disk.h"
#include "engine/base/host_clock.h"
#include "game/games/games.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/synthetic_charts.h"
#include "tests/benchmarks/table.h"
#include "tests/support/run_tutti.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

namespace tutti::benchmark {
namespace {

using namespace std::chrono_literals;

double median_of(int runs, const std::function<double()>& measure) {
    std::vector<double> values(runs);
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// From the start of its process to its end.
double command_ms(const std::vector<std::string>& command) {
    return median_of(21, [&] {
        const Stopwatch watch;
        tests::output_of(command);
        return watch.seconds() * 1000;
    });
}

/// From the start of the process until the screen shows song select's list, with the demos and the songs of
/// that folder already indexed.
double song_select_ms(const std::filesystem::path& songs) {
    tests::Desktop desktop({.width = 640, .height = 360});
    // With no fades, the first frame of the list is much like the last.
    desktop.home().write("settings.toml", "[calibration]\noffered = true\n[play]\nreduced_motion = true\n");
    desktop.start(tests::tutti_command({"scan", songs})).wait();
    const std::vector<std::string> command = tests::tutti_command({"--size", "640x360"});
    const auto end = [](tests::Process& tutti) {
        tutti.send_signal(SIGTERM);
        tutti.wait();
    };
    tests::Process& first = desktop.start(command);
    HostClock::sleep_for(8s);
    const tests::Screenshot settled = desktop.screenshot();
    end(first);
    return median_of(7, [&] {
        HostClock::sleep_for(200ms);
        const Stopwatch watch;
        tests::Process& tutti = desktop.start(command);
        while (desktop.screenshot().difference(settled) > 0.2) {
            if (watch.seconds() > 30) {
                throw std::runtime_error("song select never showed");
            }
            HostClock::sleep_for(10ms);
        }
        const double seconds = watch.seconds();
        end(tutti);
        return seconds * 1000;
    });
}

void print_huge_chart_rows(SyntheticCharts& charts) {
    tests::Desktop desktop({.width = 1280, .height = 720});
    const auto play = [&](std::int64_t notes) {
        return measure_play(&desktop, charts.cbin(notes), {"--max-fps", "10", "--from", "50", "--to", "51"});
    };
    const auto first_frame_ms = [&](std::int64_t notes) {
        return median_of(5, [&] { return play(notes).first_frame_ms; });
    };
    constexpr std::int64_t notes = 1'000'000'000;
    // Or the disk would still be busy with it.
    if (const std::error_code error = flush_to_disk(charts.cbin(notes) / "chart.cbin")) {
        throw std::system_error(error);
    }
    const double small_ms = first_frame_ms(1000);
    const PlayCost unknown = play(notes);
    ratio_row("First frame of play of a 1,000,000,000-note `chart.cbin`, against a small one",
              first_frame_ms(notes), small_ms, "1.5");
    ratio_row("The same, the first time that the file is opened", unknown.first_frame_ms, small_ms, "1.5");
    const PlayCost known = play(notes);
    row("Its memory, and the combo over a second of 5,000,000 notes",
        fmt::format("{:.0f} MiB against {:.0f}; {:.0f}", known.peak_mib, play(1000).peak_mib,
                    number_in(known.result, "max_combo")),
        "The same; all");
}

} // namespace

void print_start_rows(SyntheticCharts& charts) {
    const double ffprobe_ms = command_ms({"ffprobe", "-version"});
    ratio_row("`tutti check` on a small chart, against `ffprobe -version`",
              command_ms(tests::tutti_command({"check", charts.ssc(1000)})), ffprobe_ms, "0.25");
    ratio_row("The same on the `dance` demo, whose music it measures",
              command_ms(tests::tutti_command({"check", demo_of(*games::find_game("dance"))})), ffprobe_ms,
              "0.25");
    // An empty library would open on a demo, whose art takes longer.
    ratio_row("Start to song select with 30,000 songs, against 20",
              song_select_ms(charts.collection(30'000, Collection::folder_each)),
              song_select_ms(charts.collection(20, Collection::folder_each)), "2");
    double slowest_ms = 0;
    for (const std::string_view typed : {"cleared", "unplayed level>10", "song 1f"}) {
        slowest_ms = std::max(slowest_ms, slowest_search_key_ms(typed));
    }
    row("The slowest key of three searches in 30,000 songs", fmt::format("{:.1f} ms", slowest_ms), "16.7 ms");
    print_huge_chart_rows(charts);
}

} // namespace tutti::benchmark
