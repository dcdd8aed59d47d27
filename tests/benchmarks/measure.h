#pragma once

#include "engine/base/host_clock.h"
#include "game/games/game.h"
#include "tests/support/desktop.h"

namespace tutti::benchmark {

inline std::filesystem::path demo_of(const games::Game& game) {
    return std::filesystem::path("assets/demos") / game.name / game.demo;
}

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(HostClock::now() - start_).count(); }

private:
    HostTime start_ = HostClock::now();
};

struct CommandCost {
    double seconds = 0;
    double peak_mib = 0;
    std::string out;
    double processor_seconds = 0;
};

/// The middle one of three runs of `tutti ARGUMENTS`, each with a home of its own unless one is given.
CommandCost measure_command(const std::vector<std::string>& arguments,
                            const std::filesystem::path& home = {});

struct PlayCost {
    double cpu_ms_per_frame = 0;
    double frame_ms = 0;
    double first_frame_ms = 0;
    double poll_gap_ms_p99 = 0;
    double peak_mib = 0;
    /// How much longer the play took than its stretch of the song, shutting down included.
    double overrun_seconds = 0;
    /// What `--result` wrote.
    std::string result;
};

/// Autoplays eight seconds from the middle of a chart, with vsync off unless `flags` says otherwise.
/// With no desktop it draws at 1920x1080 with no display, on the GPU if there is one.
PlayCost measure_play(tests::Desktop* desktop, const std::filesystem::path& chart,
                      const std::vector<std::string>& flags = {});

/// Milliseconds from a save to the frame that shows it, for each of twenty saves during `play --watch`, least
/// first. It overwrites the `events.txt` beside the chart.
std::vector<double> reload_delays_ms(const std::filesystem::path& chart);

/// The share of one core that a process uses over the next five seconds.
double processor_share(const tests::Process& process);

/// Milliseconds to find a frame's notes, averaged over the whole song at 60 frames a second.
double visible_search_ms(const std::filesystem::path& chart);

/// Processor time, of typing a search letter by letter, in 30,000 songs of five charts with some 5,000
/// scores.
double slowest_search_key_ms(std::string_view typed);

/// The number after `"key":`.
double number_in(const std::string& json, const std::string& key);

} // namespace tutti::benchmark
