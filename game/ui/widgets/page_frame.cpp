#include "game/ui/widgets/page_frame.h"

#include "game/ui/theme.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/button_row.h"

namespace tutti::ui {

PageFrame::PageFrame(engine::Vec2 screen, float heading_height)
    : scale(theme::scale_of(screen)), gap(16 * scale) {
    const engine::Rect content = content_area(screen);
    const float button_height = ButtonRow::height * scale;
    heading = {content.x, content.y, content.width, heading_height * scale};
    buttons = {content.x, content.bottom() - button_height, content.width, button_height};
    body = engine::Rect::between({content.x, heading.bottom() + gap}, {content.right(), buttons.y - gap});
}

void draw_page(engine::Canvas& canvas, engine::Colour light, std::string_view title, std::string_view hint) {
    const PageFrame frame(canvas.size());
    draw_backdrop(canvas, light);
    canvas.text(title, frame.heading.at(0, 0.5F),
                {.size = 36 * frame.scale, .font = engine::Font::heavy, .colour = theme::ink});
    canvas.text(hint, frame.buttons.at(0, 0.5F),
                {.size = theme::caption_size * frame.scale, .colour = theme::ink_faint});
}

engine::Rect draw_prompt(engine::Canvas& canvas, engine::Vec2 size, std::string_view title,
                         std::string_view detail) {
    const float scale = theme::scale_of(canvas.size());
    const engine::Rect inside = draw_modal(canvas, size).inset(28 * scale);
    canvas.text(title, {inside.x, inside.y + 16 * scale},
                {.size = theme::heading_size * scale,
                 .font = engine::Font::heavy,
                 .colour = theme::ink,
                 .max_width = inside.width});
    canvas.text(detail, {inside.x, inside.y + 52 * scale},
                {.size = 16 * scale, .colour = theme::ink_soft, .max_width = inside.width});
    return engine::Rect::between({inside.x, inside.y + 84 * scale}, inside.at(1, 1));
}

} // namespace tutti::ui
