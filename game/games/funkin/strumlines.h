#pragma once

#include "game/playfields/playfield.h"

#include <array>

namespace tutti::charts {
struct Lanes;
}

namespace tutti::playfields::funkin {

/// Where the rows of receptors lie on a screen. Lengths are pixels.
class Strumlines {
public:
    static constexpr int most = 4;

    Strumlines(const charts::Lanes& lanes, engine::Vec2 screen, const Look& look);

    int count() const { return count_; }
    /// The player's strumline is in the middle of the screen.
    bool is_centred() const { return centred_; }
    /// False for the sides past the fourth.
    bool shows(int side) const { return line_of(side) < count_; }
    /// Sides that share lanes share a strumline.
    int line_of(int side) const { return shared_ ? 0 : side; }

    /// The spot's size is the distance from one key to the next.
    Spot spot(int side, float lane, float approach) const;
    /// From the receptors to where notes appear, just off the screen.
    float travel() const { return std::abs(travel_); }
    /// The approach at which a note has left the screen.
    float behind() const { return behind_; }
    /// 1 if notes come from below, -1 if from above.
    float onward() const { return travel_ > 0 ? 1 : -1; }

private:
    struct Row {
        float centre = 0;
        float pitch = 0;
    };

    std::array<Row, most> rows_{};
    int count_;
    bool shared_;
    bool centred_;
    float middle_lane_;
    float receptor_y_ = 0;
    float travel_ = 0;
    float behind_ = 0;
};

} // namespace tutti::playfields::funkin
