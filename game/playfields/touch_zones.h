#pragma once

#include "engine/graphics/style.h"
#include "game/playfields/playfield.h"

namespace tutti::charts {
struct Lanes;
}

namespace tutti::playfields {

/// Upright lanes are too narrow for thumbs, so each is played in a zone: they share the screen's whole
/// width, top to bottom, wherever the lanes are drawn.
class TouchZones {
public:
    TouchZones(const charts::Lanes& lanes, engine::Vec2 screen);

    /// The lanes that have a zone: from the first, up to but not including the end.
    int first_lane() const { return first_lane_; }
    int end_lane() const { return end_lane_; }

    /// `line` is the y of the receptors.
    play::TouchPoint touch_point(engine::Vec2 pixel, float line) const;

    /// A faint wash that rises from the bottom edge, and lights while the lane is down.
    void draw(engine::Canvas& canvas, const Frame& frame, int lane, engine::Colour colour) const;
    /// Where a playfield puts the outline of the lane's note, and in what paint.
    Spot emblem_spot(int lane) const;
    engine::Paint emblem_paint(const Frame& frame, int lane, engine::Colour colour) const;

private:
    engine::Rect area_of(int lane) const;

    engine::Vec2 screen_;
    int first_lane_;
    int end_lane_;
    float width_;
};

} // namespace tutti::playfields
