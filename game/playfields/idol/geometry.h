#pragma once

#include "charts/chart.h"
#include "game/playfields/playfield.h"

/// Where the lanes of the three games lie on a screen. Charts that measure distance in
/// `ScrollUnit::track` bring a simulator's proportions and curves with them.
namespace tutti::playfields {

/// The two edges of a strip, where it crosses one approach.
struct Cut {
    engine::Vec2 left{};
    engine::Vec2 right{};
};

/// Lanes side by side, in perspective.
class Highway {
public:
    Highway(engine::Vec2 screen, const charts::Chart& chart);

    /// How large things are, and how far from the vanishing point: 1 at the line.
    float scale_at(float approach) const;
    engine::Vec2 point(float lane, float scale) const;
    /// Between two places across the lanes.
    Cut cut(float from_lane, float to_lane, float scale) const {
        return {point(from_lane, scale), point(to_lane, scale)};
    }
    Spot spot(float lane, float approach) const;
    play::TouchPoint touch_point(engine::Vec2 pixel) const;

    /// At the line.
    float lane_width() const { return lane_width_; }
    /// The scale at the bottom of the screen.
    float nearest_scale() const { return nearest_scale_; }

private:
    bool simulator_;
    float middle_lane_;
    engine::Vec2 vanishing_point_{};
    /// From the vanishing point down to the line.
    float depth_ = 0;
    float lane_width_ = 0;
    float nearest_scale_ = 0;
};

/// Lanes that spread from one point to an arc.
class Fan {
public:
    static Fan sif(engine::Vec2 screen, const charts::Chart& chart);
    static Fan ensemble(engine::Vec2 screen, const charts::Chart& chart);

    /// How large a note is: 1 at the line.
    float scale_at(float approach) const;
    float radius_at(float approach) const;
    float angle_of(float lane) const { return engine::quarter_turn - (lane - middle_lane_) * lane_angle_; }
    engine::Vec2 point(float lane, float radius) const {
        return centre_ + engine::direction(angle_of(lane)) * radius;
    }
    Spot spot(float lane, float approach) const;
    /// Square to the lane, `width` notes wide.
    Cut cut(float lane, float approach, float width) const;
    play::TouchPoint touch_point(engine::Vec2 pixel) const;

    engine::Vec2 centre() const { return centre_; }
    /// Of the judgement line.
    float radius() const { return radius_; }
    /// At the line.
    float note_size() const { return note_size_; }

private:
    enum class Growth { sif, simulator, ensemble };

    /// The lanes share `spread` radians. Notes are `note_size` wide where that leaves room between them.
    Fan(Growth growth, const charts::Lanes& lanes, engine::Vec2 centre, float radius, float spread,
        float note_size);

    Growth growth_;
    engine::Vec2 centre_;
    float radius_;
    float middle_lane_;
    float lane_angle_;
    float note_size_;
};

} // namespace tutti::playfields
