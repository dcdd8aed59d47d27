#include "engine/audio/playback.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>

#include <csignal>
#include <cstdlib>

using namespace tutti::engine;
using namespace tutti::tests;
using namespace std::chrono_literals;

namespace {

/// A PulseAudio server with two null sinks on a private socket, which SDL uses while this lasts.
class SoundServer {
public:
    SoundServer() {
        setenv("SDL_AUDIODRIVER", "pulseaudio", 1);
        setenv("PULSE_SERVER", address_.c_str(), 1);
        start();
    }
    ~SoundServer() {
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        unsetenv("PULSE_SERVER");
    }

    void start() {
        const std::string home = folder_.path().string();
        process_.emplace(
            std::vector<std::string>{
                "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L",
                "module-null-sink sink_name=a sink_properties=device.description=Headphones", "-L",
                "module-null-sink sink_name=b sink_properties=device.description=Speakers", "-L",
                "module-native-protocol-unix auth-anonymous=1 socket=" + home + "/socket"},
            std::vector{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "XDG_CONFIG_HOME=" + home});
        REQUIRE(eventually([this] {
            return Process({"pactl", "-s", address_, "set-default-sink", "a"}).wait() == 0;
        }));
    }
    void stop() {
        process_->send_signal(SIGTERM);
        process_->wait();
    }
    std::string control(const std::string& command, const std::string& argument) const {
        return output_of({"pactl", "-s", address_, command, argument});
    }

private:
    ScratchFolder folder_;
    std::string address_ = "unix:" + (folder_ / "socket").string();
    std::optional<Process> process_;
};

} // namespace

TEST_CASE("playback pauses and follows when the default changes, a sink goes, and the server restarts") {
    SoundServer server;
    Playback playback;
    const auto comes_to = [&playback](const std::string& device) {
        const bool came =
            eventually([&] { return playback.follow_device() && playback.status().device == device; });
        const bool paused = !playback.playing();
        playback.play();
        return came && paused;
    };
    CHECK(playback.status().device == "Headphones");
    playback.play();
    server.control("set-default-sink", "b");
    REQUIRE(comes_to("Speakers"));
    // Modules count from 0, in the order that they were loaded.
    server.control("unload-module", "1");
    REQUIRE(comes_to("Headphones"));

    server.stop();
    REQUIRE(comes_to(""));
    CHECK(playback.status().silent);
    server.start();
    REQUIRE(comes_to("Headphones"));
    CHECK(!playback.status().silent);
    const auto resumed = playback.now();
    CHECK(eventually([&] { return playback.now() > resumed + 20ms; }));
    CHECK(!playback.follow_device());

    playback.suspend();
    server.stop();
    server.start();
    playback.wake();
    CHECK(playback.status().device == "Headphones");
}
