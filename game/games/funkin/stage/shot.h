#pragma once

#include "game/games/game.h"

#include <algorithm>

namespace tutti::games::funkin {

/// What a mod's stage is laid out for, in stage pixels.
inline constexpr Vec2 stage_view{1280, 720};

/// Screen pixels to a stage pixel, such that no more shows than a stage is painted for.
inline float covering_scale(Vec2 screen) {
    return std::max(screen.x / stage_view.x, screen.y / stage_view.y);
}

/// The moment of its stage that a frame shows. With reduced motion a stage changes only every two seconds.
inline SongTime stage_time(const Frame& frame) {
    using Pause = std::chrono::duration<std::int64_t, std::ratio<2>>;
    return frame.look.reduced_motion ? std::chrono::floor<Pause>(frame.now) : frame.now;
}

/// What the camera sees.
struct Shot {
    /// The point of the stage that is in the middle of the screen.
    Vec2 aim{};
    /// Screen pixels to a stage pixel.
    float zoom = 1;
    Vec2 screen{};

    /// From the stage to the screen.
    engine::Transform transform() const { return {.translate = screen / 2.0F - aim * zoom, .zoom = zoom}; }
    /// For what shows only a share of the camera's movement.
    Shot scrolled(Vec2 share) const {
        return {stage_view / 2.0F + share * (aim - stage_view / 2.0F), zoom, screen};
    }
    /// The part of the stage that shows.
    Rect view() const { return Rect::around(aim, screen / zoom); }
};

} // namespace tutti::games::funkin
