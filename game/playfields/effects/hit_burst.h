#pragma once

#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// Real seconds after which a burst is gone.
inline constexpr float burst_seconds = 0.42F;

/// The answer to a hit: a flash, a widening ring and sparks.
struct Burst {
    Spot spot;
    Colour colour;
    /// Real seconds since the hit.
    float age = 0;
    /// Chooses the sparks.
    std::uint64_t seed = 0;
    /// 1 for a full burst; less for a knot or a poor hit.
    float strength = 1;
    /// Below 1 the ring lies on the floor, and the sparks rise from it.
    float squash = 1;
    /// Leaves out the soft light: over a key colour, or when many lanes burst at once.
    bool plain = false;
};

void draw_burst(Canvas& canvas, const Burst& burst);

/// The shimmer on a hold that is held, which ignores `strength`. `age` may be any running time.
void draw_hold_shimmer(Canvas& canvas, const Burst& burst);

} // namespace tutti::playfields
