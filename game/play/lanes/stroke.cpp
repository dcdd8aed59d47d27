#include "game/play/lanes/stroke.h"

#include <cmath>

namespace tutti::play {

float ScreenVector::along(charts::Direction direction) const {
    switch (direction) {
    case charts::Direction::left: return -x;
    case charts::Direction::right: return x;
    case charts::Direction::up: return y;
    case charts::Direction::down: return -y;
    case charts::Direction::any: break;
    }
    return std::sqrt(x * x + y * y);
}

ScreenShape::ScreenShape(float spread, int lanes)
    : middle_lane_(static_cast<float>(lanes - 1) / 2),
      lane_angle_(lanes > 1 ? spread / static_cast<float>(lanes - 1) : 0) {}

ScreenVector ScreenShape::place(TouchPoint point) const {
    if (lane_angle_ == 0) {
        return {point.lane, point.height};
    }
    // A lane width is the arc between two lanes on the ring, and notes come from its centre.
    const float radius = 1 / lane_angle_ - point.height;
    // Systems' sines differ in the last bit, which is lost when a double is rounded to a float.
    const double angle = (point.lane - middle_lane_) * lane_angle_;
    return {radius * static_cast<float>(std::sin(angle)), -radius * static_cast<float>(std::cos(angle))};
}

void Stroke::begin(TouchPoint point, ScreenVector place, SongTime time) {
    origin_ = tip_ = point;
    origin_place_ = tip_place_ = place;
    began_ = time;
    spent_ = false;
}

void Stroke::extend(TouchPoint point, ScreenVector place, SongTime time, SongTime longest) {
    const ScreenVector step = place - tip_place_;
    const bool turns_back = step.x * travel().x + step.y * travel().y < 0;
    if (turns_back || time - began_ > longest) {
        begin(tip_, tip_place_, time);
    }
    tip_ = point;
    tip_place_ = place;
}

void Stroke::spend(SongTime time) {
    spent_ = true;
    began_ = time;
}

} // namespace tutti::play
