#include "game/playfields/idol/fan_playfield.h"

#include "game/playfields/effects/arc_band.h"
#include "game/playfields/effects/lane_light.h"

namespace tutti::playfields {

void FanPlayfield::draw_underlay(Canvas& canvas, const Frame& frame) const {
    constexpr float lanes_past_the_ends = 0.9F;
    const Fan lanes = fan(frame.size);
    const float reach = lanes.radius() + lanes.note_size() * 0.62F;
    const float start = lanes.angle_of(static_cast<float>(first_lane()) - lanes_past_the_ends);
    const float end = lanes.angle_of(static_cast<float>(end_lane() - 1) + lanes_past_the_ends);
    if (const float opacity = underlay_opacity(frame.look, usual_shade); opacity > 0) {
        draw_arc_band(canvas, {.centre = lanes.centre(),
                               .radius = reach / 2 + 1,
                               .thickness = reach,
                               .start = start,
                               .sweep = end - start,
                               .colour = theme::night.faded(opacity),
                               .taper = 0.05F});
    }
}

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
