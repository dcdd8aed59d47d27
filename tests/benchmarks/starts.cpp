#include "tests/benchmarks/starts.h"

#include "engine/base/host_clock.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/run_tutti.h"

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

} // namespace

double command_ms(const std::vector<std::string>& command) {
    return median_of(21, [&] {
        const Stopwatch watch;
        tests::output_of(command);
        return watch.seconds() * 1000;
    });
}

double song_select_ms(const std::filesystem::path& songs) {
    tests::Desktop desktop({.width = 640, .height = 360});
    // With no fades, the first frame of the list is much like the last.
    desktop.home().write("settings.toml", "[calibration]\noffered = true\n[play]\nreduced_motion = true\n");
    if (!songs.empty()) {
        desktop.start(tests::tutti_command({"scan", songs})).wait();
    }
    const std::vector<std::string> command = tests::tutti_command({"--size", "640x360"});
    const auto end = [](tests::Process& tutti) {
        tutti.send_signal(SIGTERM);
        tutti.wait();
    };
    tests::Process& first = desktop.start(command);
    HostClock::sleep_for(8s);
    const tests::Screenshot settled = desktop.screenshot();
    end(first);
    return median_of(3, [&] {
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

} // namespace tutti::benchmark
