#pragma once

#include "engine/graphics/style.h"

#include <cstdint>
#include <vector>

namespace tutti::charts {
struct Lanes;
}

namespace tutti::playfields::funkin {

/// The four ways that an arrow points and a character sings.
enum class Way : std::uint8_t { left, down, up, right };

/// How the notes of one lane look.
struct KeyFace {
    engine::Shape shape = engine::Shape::arrow;
    float rotation = 0;
    engine::Colour colour;
    Way way = Way::up;
    /// One of the four arrows that a mod's skin has pictures for.
    bool classic = false;
};

/// The faces of a strumline's keys, from the left.
class Keys {
public:
    explicit Keys(const charts::Lanes& lanes);

    /// Of the lane nearest to a fractional one.
    const KeyFace& at(float lane) const;

private:
    std::vector<KeyFace> faces_;
};

} // namespace tutti::playfields::funkin
