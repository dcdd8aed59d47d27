#pragma once

#include "tests/support/process.h"

#include <array>
#include <memory>

namespace tutti::tests {

struct Screenshot {
    int width = 0;
    int height = 0;
    /// Blue, green, red and a spare byte, top row first.
    std::string bytes;

    /// Red, green and blue.
    std::array<int, 3> at(int x, int y) const;
    /// The share of pixels that differ clearly from another screenshot's, from 0 to 1.
    double difference(const Screenshot& other) const;
};

/// A private X display, on which the real program gets a real window, real keys and a real mouse. Wine
/// keeps to one display, so there it is the one that .ci/wine starts, whose screen `TUTTI_SCREEN` names.
class Desktop {
public:
    struct Options {
        int width = 640;
        int height = 360;
        bool window_manager = false;
        /// SDL's name for it.
        const char* audio_driver = "none";
    };
    explicit Desktop(Options options);
    Desktop() : Desktop(Options{}) {}

    /// Starts `tutti ARGUMENTS`, and waits until it has drawn and has the keyboard. By default its sound
    /// goes to no device, so song time runs with the host's clock. With no window manager, a `--size` equal
    /// to the desktop's puts the window's pixels at the desktop's.
    Process& start_tutti(const std::vector<std::string>& arguments);
    /// Starts any other program on this display.
    Process& start(const std::vector<std::string>& command);

    /// Runs `xdotool ARGUMENTS`, such as `{"key", "Escape"}`, and returns what it prints.
    std::string xdotool(std::vector<std::string> arguments) const;
    /// The X id of Tutti's window.
    const std::string& window() const { return window_; }
    Screenshot screenshot() const { return top_rows(options_.height); }
    /// Cheap enough to poll, if they are few.
    Screenshot top_rows(int count) const;

    /// The program's `TUTTI_HOME`.
    const ScratchFolder& home() const { return home_; }

private:
    void start_server();
    std::vector<std::string> environment() const;

    Options options_;
    ScratchFolder home_;
    /// Xvfb keeps the screen in a file here.
    ScratchFolder video_memory_;
    std::filesystem::path screen_ = video_memory_ / "Xvfb_screen0";
    std::optional<Process> server_;
    std::string display_;
    std::string window_;
    std::optional<Process> window_manager_;
    std::vector<std::unique_ptr<Process>> programs_;
};

} // namespace tutti::tests
