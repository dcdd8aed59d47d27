#pragma once

#include "game/games/funkin/mascots/face.h"

namespace tutti::games::funkin {

struct Costume {
    /// Fur, feathers or skin.
    Colour coat;
    Colour clothes;
    Colour trim;
};

/// One mascot at one moment.
struct Figure {
    Pen pen;
    Pose pose;
    Costume costume;
};

/// A kind of mascot: its proportions in stage pixels, and how to draw its parts, facing right.
struct Species {
    float hip_height;
    /// From the middle to each foot.
    float stance;
    /// From the hips.
    Vec2 shoulder;
    float neck_height;
    float arm_length;
    /// From the neck to the middle of the head, and the side of a square that holds the head.
    float head_height;
    float head_size;
    /// The first is its own; the others are for those that it stands in for.
    std::array<Costume, 4> costumes;

    /// Around the hips.
    void (*draw_tail)(const Figure&);
    void (*draw_body)(const Figure&);
    /// Around the middle of the head.
    void (*draw_head)(const Figure&);
    void (*draw_leg)(const Figure&, Vec2 hip, Vec2 foot, float side);
    /// `side` is 1 for the leading arm, and -1 for the other.
    void (*draw_arm)(const Figure&, Vec2 shoulder, Vec2 hand, float side);
};

/// A kid in a hoodie and big shoes: the player.
extern const Species fox;
/// A tall, smug crooner: the opponent.
extern const Species crow;
/// A raver with glow sticks: the dancer.
extern const Species axolotl;

} // namespace tutti::games::funkin
