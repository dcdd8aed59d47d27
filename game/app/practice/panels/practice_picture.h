#pragma once

#include "game/app/practice/panels/panels.h"

namespace tutti::app {

/// Draws the practice screen. Once made, it belongs to the drawing thread.
class PracticePicture {
public:
    explicit PracticePicture(const ui::DrawingThread& drawing) : drawing_(drawing) {}

    void draw(engine::Canvas& canvas, const PracticeView& view, HostTime now);

private:
    void measure(const engine::ClockLine& clock, double rate);

    const ui::DrawingThread& drawing_;
    std::vector<std::vector<std::string>> key_labels_ = command_key_labels();
    engine::Layer backdrop_;
    panels::Timing timing_;
    /// The clock as it would run if the sound card and the computer agreed.
    std::optional<engine::ClockLine> ideal_;
};

} // namespace tutti::app
