#pragma once

#include "game/ui/drawing.h"

namespace tutti::ui {

/// How large a menu is drawn. Menus are laid out in units: pixels of a 720-high screen. On a small screen a
/// unit stops shrinking, so that text stays readable and a finger finds its target, and fewer of them fit:
/// 917 by 424 at 844x390.
struct Metrics {
    /// In units. They come to at least 12 and 44 of the desktop's pixels, on any screen from 640x390 up.
    static constexpr float least_text = theme::caption_size;
    static constexpr float least_target = 48;

    /// `density` is real pixels to one of the desktop's.
    explicit Metrics(Vec2 screen, float density = 1) {
        constexpr float least_scale = 0.92F;
        const float usual = theme::scale_of(screen);
        scale = std::max(usual, least_scale * std::min({density, screen.x / 640, screen.y / 390}));
        compact = scale > usual;
        size = screen / scale;
    }
    explicit Metrics(const Canvas& canvas) : Metrics(canvas.size(), canvas.pixel_density()) {}

    /// Real pixels to a unit.
    float scale;
    /// Less than 960 by 720 units fit, and perhaps only 696 by 424.
    bool compact;
    /// The screen, in units.
    Vec2 size;
};

} // namespace tutti::ui
