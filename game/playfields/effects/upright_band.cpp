#include "game/playfields/effects/upright_band.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"
#include "game/ui/theme.h"

namespace tutti::playfields {

float hairline_of(engine::Vec2 screen) {
    return std::max(std::round(theme::scale_of(screen)), 1.0F);
}

engine::Rect upright_strip(const Frame& frame, float middle, float width) {
    return engine::Rect::around({middle, frame.size.y / 2}, {width, 4 * frame.size.y});
}

void draw_upright_band(engine::Canvas& canvas, const Frame& frame, float middle, float width, float opacity) {
    if (frame.look.key_colour) {
        return;
    }
    canvas.fill(upright_strip(frame, middle, width), theme::night.faded(opacity));
    const engine::Colour rail = mix(theme::rule, theme::violet, 0.25F + 0.6F * beat_pulse(frame.beat));
    for (const float edge : {middle - width / 2, middle + width / 2}) {
        canvas.fill(upright_strip(frame, edge, 2 * hairline_of(frame.size)), rail);
    }
}

} // namespace tutti::playfields
