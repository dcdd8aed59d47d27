#pragma once

#include "charts/mod/stage/stage.h"
#include "engine/graphics/layer.h"
#include "game/games/game.h"

#include <span>
#include <vector>

namespace tutti::games::funkin {

/// What a prop of this size covers in a pose, in stage pixels.
Rect extent_of(Vec2 size, const charts::mod::Pose& pose);

/// Props that never change, follow each other in the order and move with the camera alike. They are painted
/// once into a layer, which then costs no more than one of them.
struct Cloth {
    /// Back to front, with any between them that never show.
    std::vector<charts::mod::PropIndex> props;
    /// How many of them show.
    int shown = 0;
    Vec2 scroll{};
    /// In stage pixels.
    Rect extent;
    /// The point of the stage from which the layer's pixels count, and how many there are to a stage pixel.
    Vec2 origin{};
    float density = 0;
    engine::Layer layer;

    /// In the layer's pixels.
    Rect area() const;
    /// How far to move a prop, less than a pixel, for its own pixels to lie on the layer's and not be
    /// blurred.
    Vec2 nudge(Vec2 size, const charts::mod::Pose& pose) const;
};

/// For the stage's order at the start of the song. `sizes` has one for each prop, zero if it is not drawn.
std::vector<Cloth> plan_cloths(const charts::mod::Stage& stage, std::span<const Vec2> sizes);

} // namespace tutti::games::funkin
