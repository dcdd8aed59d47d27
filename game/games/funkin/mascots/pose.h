#pragma once

#include "game/games/funkin/cast/act.h"

namespace tutti::games::funkin {

enum class Eyes : std::uint8_t { open, fierce, happy, wink, squeezed, dizzy };

/// How any mascot stands, facing right. Lengths are stage pixels, y down, from where the part rests.
struct Pose {
    Vec2 hips{};
    /// Of the body about the hips, and of the head about the neck; positive is forward.
    float lean = 0;
    float nod = 0;
    /// Above 0 it is taller and thinner, below 0 squat.
    float stretch = 0;
    /// Where the face turns, each way from -1 to 1.
    Vec2 gaze{};
    /// From the shoulder, in arm's lengths. The leading hand holds the microphone.
    Vec2 leading_hand{0.7F, 0.1F};
    Vec2 trailing_hand{-0.35F, 0.7F};
    Vec2 leading_foot{};
    Vec2 trailing_foot{};
    /// From 0 for closed to 1, and from 0 for round to 1 for wide.
    float mouth = 0;
    float grin = 0.5F;
    /// Of ears, crest and tail: 1 is up, -1 drooping.
    float perk = 0;
    Eyes eyes = Eyes::open;
    bool upset = false;
};

/// A mascot that faces left is drawn mirrored, so it leans the other way to sing a left note.
/// One that `dances` sways from side to side where the others bounce.
Pose pose_of(const Act& act, bool faces_left, bool dances);

} // namespace tutti::games::funkin
