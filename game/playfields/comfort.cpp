#include "game/playfields/comfort.h"

#include <cmath>
#include <numbers>

namespace tutti::playfields {

void calm(play::EventState& events) {
    events.shake = {};
    events.stage = {};
    events.hud = {};
    events.noise = {};
    events.flash = {};
    events.fov = 1;
    events.camera_zoom = 1;
    events.direct_zoom = 0;
    events.hud_zoom = 1;
}

void calm(play::Snapshot& play) {
    play.recent.clear();
    for (auto& side : play.lanes) {
        for (play::LaneState& lane : side) {
            lane.hit_at = play::never;
        }
    }
}

Colour in_palette(Colour colour, const Look& look) {
    struct Stand {
        /// In degrees; it takes over from the entry before it.
        float hue_below;
        Colour colour;
    };
    constexpr Colour vermilion = Colour::hex(0xE05A00);
    static constexpr std::array<Stand, 8> palette{{{15, vermilion},
                                                   {38, Colour::hex(0xF0A800)},
                                                   {70, Colour::hex(0xF5EC4A)},
                                                   {175, Colour::hex(0xF2F4FA)},
                                                   {205, Colour::hex(0x56B4E9)},
                                                   {245, Colour::hex(0x1F6FE0)},
                                                   {320, Colour::hex(0xB878A0)},
                                                   {361, vermilion}}};
    constexpr float least_saturation = 0.3F;
    if (!look.colour_blind) {
        return colour;
    }
    const float x = colour.r - (colour.g + colour.b) / 2;
    const float y = (colour.g - colour.b) * std::numbers::sqrt3_v<float> / 2;
    if (std::hypot(x, y) < least_saturation) {
        return colour;
    }
    const float hue = std::fmod(std::atan2(y, x) * 180 / std::numbers::pi_v<float> + 360, 360.0F);
    return std::ranges::upper_bound(palette, hue, {}, &Stand::hue_below)->colour.with_alpha(colour.a);
}

} // namespace tutti::playfields
