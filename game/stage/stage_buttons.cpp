#include "game/stage/stage_buttons.h"

namespace tutti::stage {
namespace {

Paint button_paint(float scale) {
    return {.fill = theme::dusk.faded(0.85F), .outline = {theme::ink_faint, 1.5F * scale}};
}

} // namespace

Rect pause_button_area(Vec2 screen) {
    const float side = 56 * theme::scale_of(screen);
    return {screen.x - side, 0, side, side};
}

void draw_pause_button(Canvas& canvas) {
    const float scale = theme::scale_of(canvas.size());
    const Vec2 centre = pause_button_area(canvas.size()).centre() + Vec2(-2, 4) * scale;
    canvas.circle(centre, 18 * scale, button_paint(scale));
    for (const float side : {-4.0F, 4.0F}) {
        canvas.line(centre + Vec2(side, -5.5F) * scale, centre + Vec2(side, 5.5F) * scale, 3.5F * scale,
                    {.fill = theme::ink});
    }
}

Rect skip_button_area(Vec2 screen) {
    const float scale = theme::scale_of(screen);
    return Rect::around({screen.x - 96 * scale, screen.y * 0.5F}, Vec2(160, 44) * scale);
}

void draw_skip_button(Canvas& canvas) {
    const float scale = theme::scale_of(canvas.size());
    const Rect area = skip_button_area(canvas.size());
    canvas.box(area, area.height / 2, button_paint(scale));
    canvas.text("Skip", area.at(0.16F, 0.5F),
                {.size = theme::body_size * scale, .font = Font::bold, .colour = theme::ink});
    canvas.text("Enter", area.at(0.84F, 0.5F),
                {.size = theme::caption_size * scale, .colour = theme::ink_soft, .align = Align::right});
}

} // namespace tutti::stage
