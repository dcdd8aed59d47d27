#include "tests/support/desktop.h"

#include "tests/support/run_tutti.h"
#include "tests/support/system.h"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace tutti::tests {
namespace {

constexpr std::streamoff bytes_in_pixel = 4;

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

} // namespace

std::array<int, 3> Screenshot::at(int x, int y) const {
    const auto first = (static_cast<std::size_t>(y) * width + x) * bytes_in_pixel;
    const auto channel = [&](std::size_t index) {
        return static_cast<unsigned char>(bytes.at(first + index));
    };
    return {channel(2), channel(1), channel(0)};
}

double Screenshot::difference(const Screenshot& other) const {
    constexpr int clear_step = 24;
    int differing = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto [r, g, b] = at(x, y);
            const auto [other_r, other_g, other_b] = other.at(x, y);
            differing += std::abs(r - other_r) + std::abs(g - other_g) + std::abs(b - other_b) > clear_step;
        }
    }
    return static_cast<double>(differing) / (width * height);
}

Desktop::Desktop(Options options) : options_(options) {
    if (const char* screen = std::getenv("TUTTI_SCREEN")) {
        screen_ = screen;
        display_ = std::getenv("DISPLAY");
    } else {
        start_server();
    }
    if (options.window_manager) {
        const Path ready = home_ / "window-manager-ready";
        window_manager_.emplace(std::vector<std::string>{"openbox", "--startup", "touch " + ready.string()},
                                environment());
        eventually([&] { return std::filesystem::exists(ready); });
    }
}

void Desktop::start_server() {
    Process& server = server_.emplace(std::vector<std::string>{
        "Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", video_memory_.path(), "-nolisten",
        "tcp", "-screen", "0", fmt::format("{}x{}x24", options_.width, options_.height)});
    if (!eventually([&] { return server.out().ends_with('\n') || !server.running(); }) || !server.running()) {
        throw std::runtime_error("Xvfb did not start: " + server.err());
    }
    display_ = ":" + first_line(server.out());
}

Process& Desktop::start_tutti(const std::vector<std::string>& arguments) {
    const Screenshot before = screenshot();
    Process& tutti = start(tutti_command(arguments));
    const bool shown = eventually([&] {
        Process search({"xdotool", "search", "--onlyvisible", "--name", "^Tutti$"}, environment());
        search.wait();
        window_ = first_line(search.out());
        return !tutti.running() || (!window_.empty() && screenshot().difference(before) > 0.1);
    });
    if (!shown || !tutti.running()) {
        throw std::runtime_error("Tutti showed no window: " + tutti.err());
    }
    xdotool({"windowfocus", "--sync", window_});
    return tutti;
}

Process& Desktop::start(const std::vector<std::string>& command) {
    return *programs_.emplace_back(std::make_unique<Process>(command, environment()));
}

std::string Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return output_of(arguments, environment());
}

Screenshot Desktop::top_rows(int count) const {
    const std::streamoff row = options_.width * bytes_in_pixel;
    Screenshot shot{options_.width, count, std::string(static_cast<std::size_t>(row * count), '\0')};
    std::ifstream screen(screen_, std::ios::binary);
    // The pixels are the end of the file.
    if (!screen.seekg(-row * options_.height, std::ios::end).read(shot.bytes.data(), row * count)) {
        throw std::runtime_error("Xvfb has no screen to read");
    }
    return shot;
}

std::vector<std::string> Desktop::environment() const {
    return {"DISPLAY=" + display_, on_windows ? "SDL_VIDEODRIVER=windows" : "SDL_VIDEODRIVER=x11",
            std::string("SDL_AUDIODRIVER=") + options_.audio_driver, "TUTTI_HOME=" + home_.path().string()};
}

} // namespace tutti::tests
