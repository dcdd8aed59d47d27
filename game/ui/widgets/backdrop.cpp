#include "game/ui/widgets/backdrop.h"

#include "game/ui/theme.h"

namespace tutti::ui {

void draw_backdrop(engine::Canvas& canvas, engine::Colour light) {
    const engine::Rect screen = canvas.bounds();
    const float scale = theme::scale_of(canvas.size());
    canvas.fill(screen, theme::night, theme::dusk);
    canvas.glow(screen.at(0.2F, 0.1F), screen.height * 0.95F, light.faded(0.2F));
    canvas.glow(screen.at(0.9F, 1.0F), screen.height * 0.8F, theme::violet.faded(0.16F));
    // Sound spreading from the light.
    for (const float radius : {260.0F, 400.0F, 570.0F, 770.0F, 1000.0F}) {
        canvas.ring(screen.at(0.2F, 0.1F), radius * scale, 1.5F * scale, {.fill = light.faded(0.07F)});
    }
}

void draw_card(engine::Canvas& canvas, const engine::Rect& area) {
    const float scale = theme::scale_of(canvas.size());
    canvas.box(area, 16 * scale,
               {.fill = theme::night.faded(0.6F), .outline = {theme::rule.faded(0.7F), scale}});
}

void draw_plate(engine::Canvas& canvas, const engine::Rect& area) {
    const float scale = theme::scale_of(canvas.size());
    canvas.box(area, 24 * scale,
               {.fill = theme::dusk, .fill_to = theme::night, .outline = {theme::rule, 1.5F * scale}});
}

engine::Rect draw_modal(engine::Canvas& canvas, engine::Vec2 size, bool dims_below) {
    const float scale = theme::scale_of(canvas.size());
    const auto card = engine::Rect::around(canvas.bounds().centre(), size * scale);
    if (dims_below) {
        canvas.fill(canvas.bounds(), theme::night.faded(0.72F));
    }
    canvas.box(card, 22 * scale,
               {.fill = theme::panel, .fill_to = theme::dusk, .outline = {theme::rule, 1.5F * scale}});
    return card;
}

engine::Rect content_area(engine::Vec2 screen) {
    const float scale = theme::scale_of(screen);
    const engine::Vec2 size{std::min(screen.x, 1280 * scale), 720 * scale};
    return engine::Rect::around(screen / 2.0F, size).inset(40 * scale, 28 * scale);
}

} // namespace tutti::ui
