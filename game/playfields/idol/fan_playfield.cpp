#include "game/playfields/idol/fan_playfield.h"

#include "game/playfields/effects/lane_light.h"

#include <cmath>

namespace tutti::playfields {

void FanPlayfield::draw_underlay(Canvas& canvas, const Frame& frame) const {
    constexpr float shade_over_pictures = 0.62F;
    constexpr int wedges = 14;
    const Colour shade = theme::night.faded(
        underlay_opacity(frame.look, is_on_own_stage() ? usual_shade : shade_over_pictures));
    if (shade.a <= 0 || frame.look.key_colour) {
        return;
    }
    const Fan lanes = fan(frame.size);
    const float reach = lanes.radius() + lanes.note_size() * 0.5F;
    const float blur = lanes.radius() * 0.1F;
    const float start = lanes.angle_of(static_cast<float>(first_lane())) + 0.2F;
    const float end = lanes.angle_of(static_cast<float>(end_lane() - 1)) - 0.2F;
    const auto outward = [&](int halves) {
        return engine::direction(std::lerp(start, end, static_cast<float>(halves) / (2 * wedges)));
    };
    const auto rim = [&](int halves) { return Corner{lanes.centre() + outward(halves) * reach, shade}; };
    const auto beyond = [](const Corner& corner, Vec2 by) { return Corner{corner.position + by}; };
    const Corner centre{lanes.centre(), shade};
    for (int wedge = 0; wedge < wedges; ++wedge) {
        canvas.fill_quad({centre, rim(2 * wedge), rim(2 * wedge + 1), rim(2 * wedge + 2)});
    }
    // It fades out past its edges, which hides their corners.
    for (int half = 0; half < 2 * wedges; ++half) {
        canvas.fill_quad({rim(half), rim(half + 1), beyond(rim(half + 1), outward(half + 1) * blur),
                          beyond(rim(half), outward(half) * blur)});
    }
    for (const int side : {0, 2 * wedges}) {
        const Vec2 away =
            engine::rotated(outward(side), side == 0 ? engine::quarter_turn : -engine::quarter_turn) * blur;
        canvas.fill_quad({centre, rim(side), beyond(rim(side), away), centre});
        canvas.fill_quad(
            {rim(side), beyond(rim(side), outward(side) * blur), beyond(rim(side), away), rim(side)});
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
