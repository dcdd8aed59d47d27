#include "game/app/play/transport_symbols.h"

namespace tutti::app {

void draw_transport_symbol(Canvas& canvas, TransportSymbol symbol, Colour colour) {
    using enum TransportSymbol;
    const float way = symbol == to_start || symbol == back || symbol == far_back ? -1 : 1;
    const auto stroke = [&](Vec2 from, Vec2 to, float width = 2) {
        canvas.line(from, to, width, {.fill = colour});
    };
    const auto chevron = [&](float x) {
        stroke({x - 2.5F * way, -5}, {x + 2.5F * way, 0});
        stroke({x - 2.5F * way, 5}, {x + 2.5F * way, 0});
    };
    const auto triangle = [&](float x, float size) {
        canvas.shape(engine::Shape::triangle, Rect::around({x, 0}, {size, size * 0.88F}),
                     {.fill = colour, .rotation = way * engine::quarter_turn});
    };
    switch (symbol) {
    case play: triangle(1, 15); break;
    case pause:
        stroke({-3.5F, -5}, {-3.5F, 5}, 3.5F);
        stroke({3.5F, -5}, {3.5F, 5}, 3.5F);
        break;
    case to_start:
    case to_end:
        stroke({5 * way, -5}, {5 * way, 5});
        triangle(-1.5F * way, 12);
        break;
    case back:
    case forward: chevron(0); break;
    case far_back:
    case far_forward:
        chevron(-3);
        chevron(3);
        break;
    case more: stroke({0, -5}, {0, 5}); [[fallthrough]];
    case less: stroke({-5, 0}, {5, 0}); break;
    }
}

} // namespace tutti::app
