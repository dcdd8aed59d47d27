#pragma once

#include "game/playfields/idol/scenery/performer.h"

#include <span>

namespace tutti::playfields {

/// A stage is drawn this many units high, with x measured from the middle of the screen.
inline constexpr float stage_height = 720;

inline engine::Transform stage_space(Vec2 screen) {
    return {.translate = {screen.x / 2, 0}, .zoom = screen.y / stage_height};
}

inline float half_width_of(Vec2 screen) {
    return stage_height / 2 * screen.x / screen.y;
}

/// One frame of what moves on a stage.
struct StageFrame {
    Canvas& canvas;
    float half_width = 0;
    double beat = 0;
    /// One for each of `Scenery::cast`, and the `Canvas::light` that they stand in.
    std::span<Performer> cast;
    float cast_light = 1;
};

/// A concert stage.
struct Scenery {
    /// Drawn once and kept, so it can afford any detail.
    void (*still)(Canvas& canvas, float half_width) = nullptr;
    /// Drawn in every frame, so it covers little of the screen.
    void (*moving)(const StageFrame& stage) = nullptr;
    std::span<const Persona> cast;
};

} // namespace tutti::playfields
