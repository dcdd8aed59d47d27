#include "engine/graphics/canvas.h"
#include "game/games/sif/game.h"
#include "game/ui/theme.h"

namespace tutti::games::sif {
namespace {

/// Petals around a jewel. Lengths are in widths of the medallion.
struct Rosette {
    Colour colour;
    Shape petal = Shape::ellipse;
    int petals = 5;
    Vec2 petal_size{};
    Shape jewel = Shape::ellipse;
};

const Rosette& rosette(std::size_t number) {
    static const std::array<Rosette, 9> rosettes{{
        {theme::violet, Shape::diamond, 6, {0.13F, 0.22F}, Shape::ellipse},
        {Colour::hex(0x6A8DFF), Shape::ellipse, 8, {0.075F, 0.19F}, Shape::diamond},
        {theme::cyan, Shape::chevron, 6, {0.17F, 0.13F}, Shape::spark},
        {theme::mint, Shape::heart, 4, {0.23F, 0.22F}, Shape::ellipse},
        {Colour::hex(0xFFA94D), Shape::triangle, 10, {0.085F, 0.15F}, Shape::star},
        {theme::pink, Shape::heart, 5, {0.19F, 0.21F}, Shape::ellipse},
        {theme::coral, Shape::ellipse, 6, {0.135F, 0.2F}, Shape::ellipse},
        {theme::gold, Shape::star, 5, {0.19F, 0.19F}, Shape::spark},
        {Colour::hex(0xE07BFF), Shape::diamond, 8, {0.09F, 0.22F}, Shape::ellipse},
    }};
    return rosettes.at(number % rosettes.size());
}

/// Calls `draw(direction, rotation)` at even steps around a circle, from the top.
template <typename Draw>
void around_circle(int count, Draw&& draw) {
    for (int step = 0; step < count; ++step) {
        const float rotation = engine::full_turn * static_cast<float>(step) / static_cast<float>(count);
        draw(engine::direction(rotation - engine::quarter_turn), rotation);
    }
}

} // namespace

void draw_medallion(Canvas& canvas, const Spot& spot, std::size_t number) {
    const Rosette& design = rosette(number);
    const Colour colour = design.colour;
    const float size = spot.size;
    canvas.circle(spot.centre, size * 0.5F,
                  {.fill = mix(theme::night, colour, 0.36F),
                   .fill_to = mix(theme::night, colour, 0.1F),
                   .outline = {mix(theme::ink_soft, colour, 0.4F), size * 0.022F},
                   .inner_outline = {theme::night, size * 0.022F}});
    canvas.glow(spot.centre, size * 0.42F, colour.faded(0.3F));
    canvas.ring(spot.centre, size * 0.355F, size * 0.008F, {.fill = colour.faded(0.55F)});
    around_circle(32, [&](Vec2 outward, float /*rotation*/) {
        canvas.circle(spot.centre + outward * size * 0.405F, size * 0.011F, {.fill = colour.faded(0.7F)});
    });
    around_circle(design.petals, [&](Vec2 outward, float rotation) {
        const Vec2 place = spot.centre + outward * size * (0.295F - design.petal_size.y / 2);
        canvas.shape(design.petal, Rect::around(place, design.petal_size * size),
                     {.fill = colour.lighter(0.3F), .fill_to = colour.darker(0.3F), .rotation = rotation});
    });
    const float jewel = design.jewel == Shape::ellipse ? 0.09F : 0.2F;
    canvas.shape(design.jewel, Rect::around(spot.centre, Vec2(size * jewel)),
                 {.fill = colour.lighter(0.75F)});
}

} // namespace tutti::games::sif
