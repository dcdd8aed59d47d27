#include "tests/benchmarks/latency.h"

#include "engine/audio/device/audio_device.h"
#include "engine/base/host_clock.h"
#include "game/games/games.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/table.h"
#include "tests/support/sound_server.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace tutti::benchmark {
namespace {

using namespace std::chrono_literals;

/// Of thirty key presses.
struct Latency {
    double median_ms = 0;
    double most_ms = 0;

    std::string in_words() const {
        return fmt::format("{:.1f} ms at the median, {:.1f} at most", median_ms, most_ms);
    }
};

/// One xdotool that takes its orders through a pipe, since starting one takes longer than what is measured.
class Keyboard {
public:
    explicit Keyboard(tests::Desktop& desktop) {
        const std::string pipe = desktop.home() / "keys";
        tests::output_of({"mkfifo", pipe});
        desktop.start({"xdotool", pipe});
        orders_.open(pipe);
    }

    /// `look` is called before each press, and gives the test of whether that press has been answered.
    Latency time_presses(const std::function<std::function<bool()>()>& look) {
        std::array<double, 30> delays{};
        for (std::size_t press = 0; press < delays.size(); ++press) {
            // Long enough for the last answer to fade, and uneven, so that presses fall all over a frame.
            HostClock::sleep_for(700ms + press * 1370us);
            const std::function<bool()> is_answered = look();
            const Stopwatch watch;
            orders_ << "keydown --delay 0 d" << std::endl;
            while (!is_answered()) {
                if (watch.seconds() > 2) {
                    throw std::runtime_error("a key press had no answer");
                }
                HostClock::sleep_for(100us);
            }
            delays.at(press) = watch.seconds() * 1000;
            orders_ << "keyup --delay 0 d" << std::endl;
        }
        std::ranges::sort(delays);
        return {delays[delays.size() / 2], delays.back()};
    }

private:
    std::ofstream orders_;
};

/// Starts a live play of a simfile with those tags and rows, and no sound but its hits.
void start_play(tests::Desktop& desktop, std::string_view tags, std::string_view rows,
                std::vector<std::string> flags) {
    const std::string chart = desktop.home().write(
        "song/song.sm", fmt::format("#MUSIC:song.wav;{}#NOTES:dance-single::Easy:1::\n{};", tags, rows));
    tests::output_of({"ffmpeg", "-f", "lavfi", "-i", "anullsrc=d=36", desktop.home() / "song/song.wav"});
    flags.insert(flags.begin(), {"play", chart, "--no-fail", "--hud", "off", "--size", "1280x720"});
    desktop.start_tutti(flags);
    // The opening card and the countdown.
    HostClock::sleep_for(6s);
}

/// A desktop that sounds through a PulseAudio server of its own.
struct SoundingDesktop {
    explicit SoundingDesktop(int buffer_frames) {
        desktop.home().write("settings.toml", fmt::format("[audio]\nbuffer_frames = {}\n", buffer_frames));
    }

    tests::SoundServer server;
    tests::Desktop desktop{{.width = 1280, .height = 720, .audio_driver = "pulseaudio"}};
};

/// In half a minute of the dearest playfield.
double underruns_with(int buffer_frames) {
    SoundingDesktop rig(buffer_frames);
    const PlayCost play =
        measure_play(&rig.desktop, demo_of(*games::find_game("funkin")),
                     {"--chart", "hardest", "--from", "10", "--to", "40", "--max-fps", "60"});
    return number_in(play.result, "audio_underruns");
}

Latency key_to_sound(int buffer_frames) {
    SoundingDesktop rig(buffer_frames);
    tests::Desktop& desktop = rig.desktop;
    const std::filesystem::path recording = desktop.home() / "recording";
    const tests::Process recorder({"parec", "--device=a.monitor", "--latency-msec=1", "--raw", recording});
    // A note each 250 ms, so that any press hits one.
    std::string rows = "1000\n1000\n1000\n1000\n";
    for (int bar = 1; bar < 35; ++bar) {
        rows += ",1000\n1000\n1000\n1000\n";
    }
    start_play(desktop, "#BPMS:0=240;", rows, {});
    return Keyboard(desktop).time_presses([&] {
        auto heard = std::make_shared<std::ifstream>(recording, std::ios::binary | std::ios::ate);
        return [heard] {
            return std::any_of(std::istreambuf_iterator(*heard), {}, [](char byte) { return byte != 0; });
        };
    });
}

Latency key_to_pixel(int frames_a_second) {
    static constexpr int rows_with_receptors = 140;
    tests::Desktop desktop({.width = 1280, .height = 720});
    // A beat takes a minute, so that nothing else moves.
    start_play(desktop, "#BPMS:0=1;", "0001\n0001\n0000\n0000\n",
               {"--background", "#303030", "--max-fps", std::to_string(frames_a_second)});
    return Keyboard(desktop).time_presses([&] {
        return [&desktop, before = desktop.top_rows(rows_with_receptors)] {
            return desktop.top_rows(rows_with_receptors).bytes != before.bytes;
        };
    });
}

} // namespace

void print_latency_rows() {
    const int usual = engine::AudioSettings().buffer_frames;
    for (const int buffer : {512, 256, 128}) {
        const std::string heard = key_to_sound(buffer).in_words();
        row(fmt::format("A key press to its hit sound, with {} buffer of {}",
                        buffer == usual ? "the default" : "a", buffer),
            fmt::format("{}; {} underruns", heard, underruns_with(buffer)),
            fmt::format("{:.1f} ms", 1000.0 * buffer / engine::sample_rate + 2));
    }
    row("A key press to the first changed pixel, at 60 frames a second", key_to_pixel(60).in_words(),
        "18.7 ms");
}

} // namespace tutti::benchmark
