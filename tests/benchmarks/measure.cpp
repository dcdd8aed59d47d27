#include "tests/benchmarks/measure.h"

#include "game/playfields/notes/visible_notes.h"
#include "tests/support/chart_text.h"
#include "tests/support/run_tutti.h"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <thread>

namespace tutti::benchmark {
namespace {

using namespace std::chrono_literals;

void wait_for_success(tests::Process& process) {
    if (process.wait() != 0) {
        throw std::runtime_error(process.err());
    }
}

/// Through GNU time, as Linux starts a child's peak of memory at its parent's size.
class PeakMemory {
public:
    std::vector<std::string> of(std::vector<std::string> command) const {
        command.insert(command.begin(), {"time", "--format=%M", "--output", folder_ / "kib"});
        return command;
    }
    double mib() const { return std::stod(tests::read_file(folder_ / "kib")) / 1024; }

private:
    tests::ScratchFolder folder_;
};

} // namespace

CommandCost measure_command(const std::vector<std::string>& arguments, const std::filesystem::path& home) {
    const PeakMemory peak;
    std::array<CommandCost, 3> runs;
    for (CommandCost& run : runs) {
        const tests::ScratchFolder fresh;
        const Stopwatch watch;
        tests::Process tutti(peak.of(tests::tutti_command(arguments)),
                             {"TUTTI_HOME=" + (home.empty() ? fresh.path() : home).string()});
        wait_for_success(tutti);
        run = {watch.seconds(), peak.mib(), tutti.out(), tutti.processor_seconds()};
    }
    std::ranges::sort(runs, {}, &CommandCost::seconds);
    return runs[1];
}

PlayCost measure_play(tests::Desktop* desktop, const std::filesystem::path& chart,
                      const std::vector<std::string>& flags) {
    constexpr double stretch_seconds = 8;
    const tests::ScratchFolder home;
    std::vector<std::string> command =
        tests::tutti_command({"play", chart, "--autoplay", "--result", home / "result.json", "--size",
                              desktop != nullptr ? "1280x720" : "1920x1080"});
    command.insert(command.end(), flags.begin(), flags.end());
    for (const auto& [flag, usual] :
         {std::pair("--max-fps", "0"), std::pair("--from", "50"), std::pair("--to", "58")}) {
        if (std::ranges::count(flags, flag) == 0) {
            command.insert(command.end(), {flag, usual});
        }
    }

    const PeakMemory peak;
    const Stopwatch watch;
    std::optional<tests::Process> headless;
    const std::vector<std::string> no_display{"SDL_VIDEODRIVER=offscreen", "SDL_AUDIODRIVER=none",
                                              "TUTTI_HOME=" + home.path().string()};
    tests::Process& tutti = desktop != nullptr ? desktop->start(peak.of(command))
                                               : headless.emplace(peak.of(command), no_display);
    wait_for_success(tutti);

    const std::string result = tests::read_file(home / "result.json");
    const double first_frame_ms = number_in(result, "first_frame_ms");
    return {.cpu_ms_per_frame = number_in(result, "cpu_ms_per_frame"),
            .frame_ms = number_in(result, "frame_ms_p50"),
            .first_frame_ms = first_frame_ms,
            .poll_gap_ms_p99 = number_in(result, "poll_gap_ms_p99"),
            .peak_mib = peak.mib(),
            .overrun_seconds = watch.seconds() - first_frame_ms / 1000 - stretch_seconds,
            .result = result};
}

std::vector<double> reload_delays_ms(const std::filesystem::path& chart) {
    constexpr int saves = 20;
    tests::Desktop desktop({.width = 1280, .height = 720});
    const auto save_and_see = [&](bool red) {
        const Stopwatch watch;
        std::ofstream(chart.parent_path() / "events.txt")
            << "pos 0 vignt alpha 1 color " << (red ? "0xFF0000FF\n" : "0x0000FFFF\n");
        while (desktop.top_rows(8).at(0, 7)[red ? 0 : 2] < 200) {
            if (watch.seconds() > 10) {
                throw std::runtime_error("a save never showed");
            }
            std::this_thread::sleep_for(1ms);
        }
        return watch.seconds() * 1000;
    };
    desktop.start_tutti({"play", chart, "--watch", "--autoplay", "--from", "10", "--size", "1280x720"});
    save_and_see(false);
    std::vector<double> delays;
    for (int save = 0; save < saves; ++save) {
        std::this_thread::sleep_for(300ms + save * 1ms);
        delays.push_back(save_and_see(save % 2 == 0));
    }
    std::ranges::sort(delays);
    return delays;
}

double processor_share(const tests::Process& process) {
    clockid_t clock{};
    clock_getcpuclockid(process.id(), &clock);
    const auto used = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    const double before = used();
    const Stopwatch watch;
    std::this_thread::sleep_for(5s);
    return (used() - before) / watch.seconds();
}

double visible_search_ms(const std::filesystem::path& chart) {
    constexpr int frames = 200 * 60;
    const charts::Song song = tests::song_of(charts::load_song(chart));
    playfields::VisibleNotes notes(song.charts.front());
    const auto unjudged = std::make_unique<play::Snapshot>();
    const Stopwatch watch;
    for (int frame = 0; frame < frames; ++frame) {
        notes.update(from_seconds(frame / 60.0), *unjudged, {.reach = 5.0 / 7, .behind = -0.4F}, false);
    }
    return watch.seconds() * 1000 / frames;
}

double number_in(const std::string& json, const std::string& key) {
    const std::string label = '"' + key + "\":";
    const std::size_t place = json.find(label);
    if (place == std::string::npos) {
        throw std::runtime_error("no " + key + " in " + json);
    }
    return std::stod(json.substr(place + label.size()));
}

} // namespace tutti::benchmark
