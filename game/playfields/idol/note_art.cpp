#include "game/playfields/idol/note_art.h"

namespace tutti::playfields {

void draw_mine(Canvas& canvas, const NoteArt& art, float size) {
    const float spin = art.cycle * engine::quarter_turn / 2;
    for (const float rotation : {spin, spin + engine::quarter_turn / 2}) {
        canvas.shape(Shape::spark, art.area(size * 1.15F, size * 1.15F),
                     {.fill = art.colour, .rotation = rotation});
    }
    const float width = art.spot.size * size;
    canvas.circle(art.spot.centre, width * 0.33F,
                  {.fill = theme::panel, .fill_to = theme::night, .outline = {art.colour, width * 0.05F}});
    for (const Vec2 arm : {Vec2(0.11F, 0.11F), Vec2(0.11F, -0.11F)}) {
        canvas.line(art.spot.centre - arm * width, art.spot.centre + arm * width, width * 0.07F,
                    {.fill = art.tint(0.5F)});
    }
}

void draw_finale_star(Canvas& canvas, const NoteArt& art, float size) {
    constexpr std::array spectrum{theme::pink, theme::gold, theme::mint, theme::cyan, theme::violet};
    constexpr float sector = engine::full_turn / spectrum.size();
    const float width = art.spot.size * size;
    if (art.luminous) {
        canvas.glow(art.spot.centre, width, art.colour.faded(0.8F));
    }
    canvas.circle(art.spot.centre, width * 0.5F,
                  {.fill = theme::dusk, .outline = {art.highlight, width / 50}});
    float angle = art.cycle * engine::full_turn;
    for (const Colour colour : spectrum) {
        canvas.arc(art.spot.centre, width * 0.43F, width * 0.08F, angle, sector * 0.8F,
                   {.fill = colour.darker(1 - art.highlight.r)});
        angle += sector;
    }
    canvas.shape(Shape::star, art.area(size * 0.72F, size * 0.72F),
                 {.fill = art.highlight, .fill_to = art.colour, .outline = {art.highlight, width / 40}});
}

void draw_crescent(Canvas& canvas, const NoteArt& art, float depth) {
    constexpr std::size_t pieces = 6;
    const Vec2 forward = engine::direction(art.heading) * depth;
    std::array<RibbonPoint, pieces + 1> cuts;
    for (std::size_t index = 0; index <= pieces; ++index) {
        const float share = static_cast<float>(index) / pieces;
        const float angle = art.heading + engine::quarter_turn + engine::half_turn * share;
        const Vec2 rim = art.spot.centre + engine::direction(angle) * art.spot.size * 0.48F;
        cuts[index] = {rim, rim + forward, art.shade};
    }
    canvas.ribbon(cuts, {.edge = {art.tint(0.7F), depth * 0.3F}});
}

} // namespace tutti::playfields
