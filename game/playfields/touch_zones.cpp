#include "game/playfields/touch_zones.h"

#include "charts/chart.h"
#include "engine/graphics/canvas.h"
#include "game/playfields/effects/lane_light.h"
#include "game/playfields/effects/upright_band.h"
#include "game/ui/theme.h"

namespace tutti::playfields {
namespace {

float zone_light(const Frame& frame, int lane) {
    return lane_light_level(frame, frame.play.lanes[0].at(static_cast<std::size_t>(lane)));
}

} // namespace

TouchZones::TouchZones(const charts::Lanes& lanes, engine::Vec2 screen)
    : screen_(screen), first_lane_(lanes.hidden_at_edges), end_lane_(lanes.count - first_lane_),
      width_(screen.x / static_cast<float>(std::max(end_lane_ - first_lane_, 1))) {}

play::TouchPoint TouchZones::touch_point(engine::Vec2 pixel, float line) const {
    // A finger on the screen's very edge is still in the outer zone.
    constexpr float margin = 0.01F;
    const float zones = std::clamp(pixel.x / width_, margin, screen_.x / width_ - margin);
    return {.lane = static_cast<float>(first_lane_) + zones - 0.5F, .height = (line - pixel.y) / width_};
}

void TouchZones::draw(engine::Canvas& canvas, const Frame& frame, int lane, engine::Colour colour) const {
    const float light = zone_light(frame, lane);
    const float scale = theme::scale_of(screen_);
    const engine::Rect area = area_of(lane);
    const float top = 0.6F * (1 - light);
    const engine::Colour wash = colour.faded(0.12F + 0.3F * light);
    draw_lane_light(canvas, frame, {area.at(0, 1), area.at(1, 1), wash},
                    {area.at(0, top), area.at(1, top), wash.with_alpha(0)});
    canvas.box(engine::Rect::around(area.at(0.5F, 1), {area.width - 12 * scale, 12 * scale}), 6 * scale,
               {.fill = colour.lighter(0.6F * light)});
    if (lane > first_lane_) {
        canvas.fill(upright_strip(frame, area.x, hairline_of(screen_)), theme::ink.faded(0.22F));
    }
}

Spot TouchZones::emblem_spot(int lane) const {
    constexpr float largest = 64;
    return {area_of(lane).at(0.5F, 0.76F), std::min(largest * theme::scale_of(screen_), width_ * 0.6F)};
}

engine::Paint TouchZones::emblem_paint(const Frame& frame, int lane, engine::Colour colour) const {
    const float light = zone_light(frame, lane);
    return {.outline = {colour.lighter(0.5F).faded(0.4F + 0.6F * light), emblem_spot(lane).size * 0.04F}};
}

engine::Rect TouchZones::area_of(int lane) const {
    return {width_ * static_cast<float>(lane - first_lane_), 0, width_, screen_.y};
}

} // namespace tutti::playfields
