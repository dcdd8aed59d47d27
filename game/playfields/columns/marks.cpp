#include "game/playfields/columns/marks.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/effects/note_cues.h"

namespace tutti::playfields::columns {

void draw_mine(Canvas& canvas, const Spot& spot, Colour colour, double beat) {
    constexpr double beats_per_turn = 8;
    const float line = spot.size * 0.035F;
    const float turn = phase_of(beat, beats_per_turn) * engine::full_turn;
    for (const float offset : {0.0F, engine::quarter_turn / 2}) {
        canvas.shape(
            Shape::spark, Rect::around(spot.centre, Vec2(spot.size * 0.88F)),
            {.fill = theme::ink_soft, .outline = {theme::night, line / 2}, .rotation = turn + offset});
    }
    canvas.circle(spot.centre, spot.size * 0.28F,
                  {.fill = theme::panel,
                   .fill_to = theme::night,
                   .outline = {theme::night, line / 2},
                   .inner_outline = {colour, line * 1.4F}});
    const float pulse = beat_pulse(beat);
    canvas.circle(spot.centre, spot.size * (0.09F + 0.04F * pulse), {.fill = colour.lighter(0.6F * pulse)});
}

void draw_flick_mark(Canvas& canvas, const Spot& spot, charts::Direction direction) {
    const auto turned =
        canvas.transform({.translate = spot.centre, .zoom = spot.size, .rotation = rotation_of(direction)});
    for (const float ahead : {0.06F, 0.3F}) {
        canvas.shape(Shape::chevron, Rect::around({0, -ahead}, {0.62F, 0.4F}),
                     {.fill = theme::pink.lighter(ahead * 2), .outline = {theme::night, 0.03F}});
    }
}

} // namespace tutti::playfields::columns
