#include "game/stage/stage_buttons.h"

#include "engine/graphics/canvas.h"
#include "game/ui/theme.h"

namespace tutti::stage {
namespace {

engine::Paint button_paint(float scale) {
    return {.fill = theme::dusk.faded(0.85F), .outline = {theme::ink_faint, 1.5F * scale}};
}

} // namespace

engine::Rect pause_button_area(engine::Vec2 screen) {
    const float side = 56 * theme::scale_of(screen);
    return {screen.x - side, 0, side, side};
}

void draw_pause_button(engine::Canvas& canvas) {
    const float scale = theme::scale_of(canvas.size());
    const engine::Vec2 centre = pause_button_area(canvas.size()).centre() + engine::Vec2(-2, 4) * scale;
    canvas.circle(centre, 18 * scale, button_paint(scale));
    for (const float side : {-4.0F, 4.0F}) {
        canvas.line(centre + engine::Vec2(side, -5.5F) * scale, centre + engine::Vec2(side, 5.5F) * scale,
                    3.5F * scale, {.fill = theme::ink});
    }
}

engine::Rect skip_button_area(engine::Vec2 screen) {
    const float scale = theme::scale_of(screen);
    return engine::Rect::around({screen.x - 96 * scale, screen.y * 0.5F}, engine::Vec2(160, 44) * scale);
}

void draw_skip_button(engine::Canvas& canvas) {
    const float scale = theme::scale_of(canvas.size());
    const engine::Rect area = skip_button_area(canvas.size());
    canvas.box(area, area.height / 2, button_paint(scale));
    canvas.text("Skip", area.at(0.16F, 0.5F),
                {.size = theme::body_size * scale, .font = engine::Font::bold, .colour = theme::ink});
    canvas.text(
        "Enter", area.at(0.84F, 0.5F),
        {.size = theme::caption_size * scale, .colour = theme::ink_soft, .align = engine::Align::right});
}

} // namespace tutti::stage
