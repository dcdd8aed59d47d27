#include "game/playfields/idol/fan_playfield.h"

#include "game/playfields/effects/lane_light.h"

namespace tutti::playfields {

void FanPlayfield::draw_lane_lights(Canvas& canvas, const Frame& frame, Colour colour) const {
    const Fan lanes = fan(frame.size);
    for (std::size_t lane = first_lane(); lane < end_lane(); ++lane) {
        const float level = lane_light_level(frame, frame.play.lanes[0].at(lane));
        const Cut foot = lanes.cut(static_cast<float>(lane), 0, 0.9F);
        const Cut tip = lanes.cut(static_cast<float>(lane), 0.6F, 0.9F);
        draw_lane_light(canvas, frame, {foot.left, foot.right, colour.faded(0.4F * level)},
                        {tip.left, tip.right, colour.faded(0)});
    }
}

void FanPlayfield::draw_note(Canvas& canvas, const NoteArt& art, float room) const {
    constexpr float crowded_below = 0.2F;
    if (room < art.spot.size * crowded_below) {
        draw_crescent(canvas, art, room);
    } else if (art.sprite.role == NoteRole::mine) {
        draw_mine(canvas, art, 0.85F);
    } else if (art.sprite.role == NoteRole::finale) {
        draw_finale_star(canvas, art, 1.5F);
    } else {
        draw_whole_note(canvas, art);
    }
}

} // namespace tutti::playfields
