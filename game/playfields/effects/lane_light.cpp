#include "game/playfields/effects/lane_light.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"

namespace tutti::playfields {

float lane_light_level(const Frame& frame, const play::LaneState& lane) {
    constexpr float fade_seconds = 0.16F;
    constexpr float pressed_level = 0.6F;
    const float pressed = lane.down ? 1 : 1 - share_of(frame.age_of(lane.released_at), fade_seconds);
    const float hit = 1 - share_of(frame.age_of(lane.hit_at), fade_seconds);
    return std::max(pressed * pressed_level, hit);
}

void draw_lane_light(Canvas& canvas, const Frame& frame, const RibbonPoint& foot, const RibbonPoint& tip) {
    if (!frame.look.key_colour && foot.colour.a > 0) {
        canvas.quad({{{foot.left, foot.colour},
                      {foot.right, foot.colour},
                      {tip.right, tip.colour},
                      {tip.left, tip.colour}}},
                    1);
    }
}

} // namespace tutti::playfields
