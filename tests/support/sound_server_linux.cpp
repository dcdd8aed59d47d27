#include "tests/support/sound_server.h"

#include <cstdlib>
#include <stdexcept>

namespace tutti::tests {

SoundServer::SoundServer() {
    setenv("SDL_AUDIODRIVER", "pulseaudio", 1);
    setenv("PULSE_SERVER", address_.c_str(), 1);
    start();
}

SoundServer::~SoundServer() {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    unsetenv("PULSE_SERVER");
}

void SoundServer::start() {
    const std::string home = folder_.path().string();
    const Process& server = process_.emplace(
        std::vector<std::string>{
            "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L",
            "module-null-sink sink_name=a rate=48000 sink_properties=device.description=Headphones", "-L",
            "module-null-sink sink_name=b rate=48000 sink_properties=device.description=Speakers", "-L",
            "module-native-protocol-unix auth-anonymous=1 socket=" + home + "/socket"},
        std::vector{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "XDG_CONFIG_HOME=" + home});
    if (!eventually([this] {
            return Process({"pactl", "-s", address_, "set-default-sink", "a"}).wait() == 0;
        })) {
        throw std::runtime_error("PulseAudio did not start: " + server.err());
    }
}

void SoundServer::stop() {
    // Destroying a process ends it, and waits.
    process_.reset();
}

std::string SoundServer::control(const std::string& command, const std::string& argument) const {
    return output_of({"pactl", "-s", address_, command, argument});
}

} // namespace tutti::tests
