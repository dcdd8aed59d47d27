#pragma once

#include "charts/chart.h"
#include "game/playfields/playfield.h"

/// Where the lanes of an idol game lie on a screen. Charts that measure distance in
/// `ScrollUnit::track` bring a simulator's proportions and curves with them.
namespace tutti::playfields {

inline bool is_on_track(const charts::Chart& chart) {
    return chart.scroll.unit == charts::ScrollUnit::track;
}

/// The simulator measures in heights of a field 1.6 times as wide.
inline float simulator_unit(Vec2 screen) {
    return std::min(screen.y, screen.x / 1.6F);
}

/// Keeps the exponential curves finite for notes that are far off the screen.
inline float bounded(float approach) {
    return std::clamp(approach, -4.0F, 8.0F);
}

/// The two edges of a strip, where it crosses one approach.
struct Cut {
    Vec2 left{};
    Vec2 right{};
};

/// Lanes side by side, in perspective.
class Highway {
public:
    Highway(Vec2 screen, const charts::Chart& chart);

    /// How large things are, and how far from the vanishing point: 1 at the line.
    float scale_at(float approach) const;
    Vec2 point(float lane, float scale) const;
    /// Between two places across the lanes.
    Cut cut(float from_lane, float to_lane, float scale) const {
        return {point(from_lane, scale), point(to_lane, scale)};
    }
    Spot spot(float lane, float approach) const;
    play::TouchPoint touch_point(Vec2 pixel) const;

    /// At the line.
    float lane_width() const { return lane_width_; }
    /// The scale at the bottom of the screen.
    float nearest_scale() const { return nearest_scale_; }

private:
    bool simulator_;
    float middle_lane_;
    Vec2 vanishing_point_{};
    /// From the vanishing point down to the line.
    float depth_ = 0;
    float lane_width_ = 0;
    float nearest_scale_ = 0;
};

/// Lanes that spread from one point to an arc.
class Fan {
public:
    /// A game's proportions, in pixels.
    struct Measures {
        Vec2 centre{};
        float radius = 0;
        /// The radians that the lanes share.
        float spread = 0;
        /// Where that leaves room between the lanes.
        float note_size = 0;
        /// A note's size, and its distance from the centre, at an approach. Both are 1 at the line.
        float (*scale_at)(float approach) = nullptr;
        float (*distance_at)(float approach) = nullptr;
    };

    Fan(const Measures& measures, const charts::Lanes& lanes);

    float scale_at(float approach) const { return measures_.scale_at(approach); }
    float radius_at(float approach) const { return radius() * measures_.distance_at(approach); }
    float angle_of(float lane) const { return engine::quarter_turn - (lane - middle_lane_) * lane_angle_; }
    Vec2 point(float lane, float radius) const {
        return centre() + engine::direction(angle_of(lane)) * radius;
    }
    Spot spot(float lane, float approach) const;
    /// Square to the lane, `width` notes wide.
    Cut cut(float lane, float approach, float width) const;
    play::TouchPoint touch_point(Vec2 pixel) const;

    Vec2 centre() const { return measures_.centre; }
    /// Of the judgement line.
    float radius() const { return measures_.radius; }
    /// At the line.
    float note_size() const { return note_size_; }

private:
    Measures measures_;
    float middle_lane_;
    float lane_angle_;
    float note_size_;
};

} // namespace tutti::playfields
