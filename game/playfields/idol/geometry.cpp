#include "game/playfields/idol/geometry.h"

namespace tutti::playfields {
namespace {

float middle_lane_of(const charts::Lanes& lanes) {
    return static_cast<float>(lanes.count - 1) / 2;
}

} // namespace

Highway::Highway(Vec2 screen, const charts::Chart& chart)
    : simulator_(is_on_track(chart)), middle_lane_(middle_lane_of(chart.lanes)) {
    // A chart with fewer lanes gets a narrower track instead of huge notes.
    constexpr float fewest_lanes = 6;
    const float track_width =
        simulator_ ? 1.54F * simulator_unit(screen) : std::min(screen.x, screen.y * 16 / 9) * 7 / 8.75F;
    vanishing_point_ = {screen.x / 2, simulator_ ? -0.02F * screen.y : 0};
    depth_ = (simulator_ ? 0.86F : 0.82F) * screen.y - vanishing_point_.y;
    lane_width_ = track_width / std::max(lanes_shown(chart.lanes), fewest_lanes);
    nearest_scale_ = (screen.y - vanishing_point_.y) / depth_;
}

float Highway::scale_at(float approach) const {
    if (simulator_) {
        constexpr float spawn_scale = 0.175F / 1.54F;
        const float travelled = std::max(1 - approach, 0.0F);
        return std::lerp(spawn_scale, 1.0F, travelled * travelled * (0.6F + 0.4F * travelled));
    }
    return 0.05F + 0.95F * std::pow(1.1F, -50 * bounded(approach));
}

Vec2 Highway::point(float lane, float scale) const {
    return vanishing_point_ + Vec2((lane - middle_lane_) * lane_width_, depth_) * scale;
}

Spot Highway::spot(float lane, float approach) const {
    const float scale = scale_at(approach);
    return {point(lane, scale), lane_width_ * scale};
}

play::TouchPoint Highway::touch_point(Vec2 pixel) const {
    const Vec2 from_line = (pixel - point(middle_lane_, 1)) / lane_width_;
    return {middle_lane_ + from_line.x, -from_line.y};
}

Fan::Fan(const Measures& measures, const charts::Lanes& lanes)
    : measures_(measures), middle_lane_(middle_lane_of(lanes)),
      // Fewer than five lanes keep together instead of taking the whole arc.
      lane_angle_(measures.spread / std::max(lanes_shown(lanes) - 1, 4.0F)),
      note_size_(std::min(measures.note_size, 0.86F * radius() * lane_angle_)) {}

Spot Fan::spot(float lane, float approach) const {
    return {point(lane, radius_at(approach)), note_size_ * scale_at(approach)};
}

Cut Fan::cut(float lane, float approach, float width) const {
    const Spot middle = spot(lane, approach);
    const Vec2 across = engine::direction(angle_of(lane) - engine::quarter_turn) * middle.size * width / 2.0F;
    return {middle.centre - across, middle.centre + across};
}

play::TouchPoint Fan::touch_point(Vec2 pixel) const {
    const Vec2 offset = pixel - centre();
    // Measured from straight down, so that the angle wraps above the centre, where no lane is.
    const float angle = std::atan2(offset.x, offset.y);
    return {middle_lane_ + angle / lane_angle_,
            (radius() - engine::length_of(offset)) / (radius() * lane_angle_)};
}

} // namespace tutti::playfields
