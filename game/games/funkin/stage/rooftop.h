#pragma once

#include "engine/graphics/layer.h"
#include "game/games/funkin/stage/shot.h"
#include "game/games/game.h"

namespace tutti::games::funkin {

/// The scenery: a roof at night, under strings of lights, with a city behind.
class Rooftop {
public:
    /// `centre` is the point of the stage that the middle of its floor goes to.
    explicit Rooftop(Vec2 centre) : centre_(centre) {}

    void draw(Canvas& canvas, const Frame& frame, Shot shot);

private:
    Vec2 centre_;
    engine::Layer skyline_;
};

} // namespace tutti::games::funkin
