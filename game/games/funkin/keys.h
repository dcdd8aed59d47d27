#pragma once

#include "game/games/game.h"

#include <cstdint>
#include <vector>

namespace tutti::charts {
struct Lanes;
}

namespace tutti::games::funkin {

/// The four ways that an arrow points and a character sings.
enum class Way : std::uint8_t { left, down, up, right };

/// How the notes of one lane look.
struct KeyFace {
    Shape shape = Shape::arrow;
    float rotation = 0;
    Colour colour;
    Way way = Way::up;
    /// One of the four arrows that a mod's skin has pictures for.
    bool classic = false;
    std::size_t lane = 0;
};

/// The faces of a strumline's keys, from the left.
class Keys {
public:
    explicit Keys(const charts::Lanes& lanes);

    /// Of the lane nearest to a fractional one.
    const KeyFace& at(float lane) const;
    /// The bare shape of a lane's notes.
    void draw_face(Canvas& canvas, float lane, const Spot& spot, Paint paint) const;

private:
    std::vector<KeyFace> faces_;
};

} // namespace tutti::games::funkin
