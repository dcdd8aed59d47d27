#pragma once

#include "game/ui/metrics.h"

namespace tutti::app {

/// Where the parts of the settings screen are, in pixels. A small screen has its tabs and its button in one
/// bar, and no title.
struct SettingsLayout {
    explicit SettingsLayout(const ui::Metrics& metrics);

    float scale;
    bool compact;
    Rect tabs;
    Rect buttons;
    Rect list;
    /// Beside the list.
    Rect help;
    /// At the top of `help`, in the shape of the screen.
    Rect preview;
};

} // namespace tutti::app
