#include "game/ui/widgets/backdrop.h"

#include "game/ui/widgets/button_row.h"

namespace tutti::ui {

void draw_backdrop(Canvas& canvas, Colour light) {
    const Rect screen = canvas.bounds();
    const float scale = Metrics(canvas).scale;
    canvas.fill(screen, theme::night, theme::dusk);
    canvas.glow(screen.at(0.2F, 0.1F), screen.height * 0.95F, light.faded(0.2F));
    canvas.glow(screen.at(0.9F, 1.0F), screen.height * 0.8F, theme::violet.faded(0.16F));
    // Sound spreading from the light.
    for (const float radius : {260.0F, 400.0F, 570.0F, 770.0F, 1000.0F}) {
        canvas.ring(screen.at(0.2F, 0.1F), radius * scale, 1.5F * scale, {.fill = light.faded(0.07F)});
    }
}

void draw_card(Canvas& canvas, const Rect& area) {
    const float scale = Metrics(canvas).scale;
    canvas.box(area, 16 * scale,
               {.fill = theme::night.faded(0.6F), .outline = {theme::rule.faded(0.7F), scale}});
}

void draw_plate(Canvas& canvas, const Rect& area) {
    const float scale = Metrics(canvas).scale;
    canvas.box(area, 24 * scale,
               {.fill = theme::dusk, .fill_to = theme::night, .outline = {theme::rule, 1.5F * scale}});
}

Rect draw_modal(Canvas& canvas, Vec2 size, bool dims_below) {
    const float scale = Metrics(canvas).scale;
    const Rect card =
        Rect::around(canvas.bounds().centre(), size * scale).intersection(canvas.bounds().inset(6 * scale));
    if (dims_below) {
        canvas.fill(canvas.bounds(), theme::night.faded(0.72F));
    }
    canvas.box(card, 22 * scale,
               {.fill = theme::panel, .fill_to = theme::dusk, .outline = {theme::rule, 1.5F * scale}});
    return card;
}

Rect content_area(const Metrics& metrics) {
    const Vec2 size{std::min(metrics.size.x, 1280.0F), std::min(metrics.size.y, 720.0F)};
    const Vec2 margin = metrics.compact ? Vec2(16, 8) : Vec2(40, 28);
    return Rect::around(metrics.size / 2.0F, size).inset(margin.x, margin.y).scaled(metrics.scale);
}

PageFrame::PageFrame(const Metrics& metrics, float heading_height)
    : scale(metrics.scale), compact(metrics.compact), gap((compact ? 8.0F : 16.0F) * scale) {
    const Rect content = content_area(metrics);
    const float button_height = ButtonRow::height * scale;
    heading = {content.x, content.y, content.width, heading_height * scale};
    buttons = {content.x, content.bottom() - button_height, content.width, button_height};
    body = Rect::between({content.x, heading.bottom() + gap}, {content.right(), buttons.y - gap});
}

void draw_page(Canvas& canvas, Colour light, std::string_view title, std::string_view hint) {
    const PageFrame frame(canvas);
    draw_backdrop(canvas, light);
    canvas.text(
        title, frame.heading.at(0, 0.5F),
        {.size = (frame.compact ? 28.0F : 36.0F) * frame.scale, .font = Font::heavy, .colour = theme::ink});
    canvas.text(hint, frame.buttons.at(0, 0.5F),
                {.size = theme::caption_size * frame.scale, .colour = theme::ink_faint});
}

Rect draw_prompt(Canvas& canvas, Vec2 size, std::string_view title, std::string_view detail) {
    const float scale = Metrics(canvas).scale;
    const Rect inside = draw_modal(canvas, size).inset(28 * scale);
    canvas.text(title, {inside.x, inside.y + 16 * scale},
                {.size = theme::heading_size * scale,
                 .font = Font::heavy,
                 .colour = theme::ink,
                 .max_width = inside.width});
    canvas.text(detail, {inside.x, inside.y + 52 * scale},
                {.size = 16 * scale, .colour = theme::ink_soft, .max_width = inside.width});
    return Rect::between({inside.x, inside.y + 84 * scale}, inside.at(1, 1));
}

} // namespace tutti::ui
