#include "game/app/play/play_buttons.h"

#include "game/app/play/transport_symbols.h"

namespace tutti::app {
namespace {

Paint play_button_paint(float scale) {
    return {.fill = theme::dusk.faded(0.85F), .outline = {theme::ink_faint, 1.5F * scale}};
}

} // namespace

Rect pause_button_area(const ui::Metrics& metrics) {
    const float side = metrics.compact ? 52 : 56;
    return Rect{metrics.size.x - side, 0, side, side}.scaled(metrics.scale);
}

void draw_pause_button(Canvas& canvas) {
    const ui::Metrics metrics(canvas);
    const Rect area = pause_button_area(metrics);
    canvas.mark_target(area);
    canvas.circle(area.centre(), 18 * metrics.scale, play_button_paint(metrics.scale));
    const auto placed = canvas.transform({.translate = area.centre(), .zoom = metrics.scale});
    draw_transport_symbol(canvas, TransportSymbol::pause, theme::ink);
}

Rect skip_button_area(const ui::Metrics& metrics) {
    const Rect pause = pause_button_area(metrics);
    return {pause.x, pause.bottom(), pause.width, 50 * metrics.scale};
}

void draw_skip_button(Canvas& canvas) {
    const ui::Metrics metrics(canvas);
    const Rect area = skip_button_area(metrics);
    canvas.mark_target(area);
    canvas.box(area.inset(4 * metrics.scale, 0), 12 * metrics.scale, play_button_paint(metrics.scale));
    const auto placed = canvas.transform({.translate = area.at(0.5F, 0.32F), .zoom = metrics.scale});
    draw_transport_symbol(canvas, TransportSymbol::to_end, theme::ink);
    canvas.text(
        "Skip", {0, 19},
        {.size = theme::caption_size, .font = Font::bold, .colour = theme::ink, .align = Align::centre});
}

} // namespace tutti::app
