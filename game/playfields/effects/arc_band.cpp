#include "game/playfields/effects/arc_band.h"

namespace tutti::playfields {

namespace {

constexpr std::size_t most_pieces = 160;
using ArcCuts = std::array<RibbonPoint, most_pieces + 1>;

std::span<const RibbonPoint> cut_up(const ArcBand& band, ArcCuts& cuts) {
    // A chord of this many radians strays a quarter of a pixel from its arc.
    const float piece_angle = std::sqrt(2 / std::max(band.radius, 8.0F));
    const float wanted = std::abs(band.sweep) / piece_angle + 2;
    const std::size_t pieces = wanted < most_pieces ? static_cast<std::size_t>(wanted) : most_pieces;

    for (std::size_t index = 0; index <= pieces; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(pieces);
        const Vec2 outward = engine::direction(band.start + band.sweep * share) * Vec2(1, band.squash);
        const float opacity = band.taper > 0 ? std::min(std::min(share, 1 - share) / band.taper, 1.0F) : 1;
        cuts[index] = {band.centre + outward * (band.radius - band.thickness / 2),
                       band.centre + outward * (band.radius + band.thickness / 2),
                       band.colour.faded(opacity)};
    }
    return std::span(cuts).first(pieces + 1);
}

} // namespace

void draw_arc_band(Canvas& canvas, const ArcBand& band, const engine::RibbonStyle& style) {
    ArcCuts cuts;
    canvas.ribbon(cut_up(band, cuts), style);
}

void draw_whole_band(Canvas& canvas, const ArcBand& band, float additive) {
    const float thickness = band.thickness * (1 + band.squash) / 2;
    canvas.shape(Shape::ellipse,
                 Rect::around(band.centre, Vec2(1, band.squash) * (2 * band.radius) + thickness),
                 {.fill = engine::transparent, .outline = {band.colour, thickness}, .additive = additive});
}

void draw_arc_glow(Canvas& canvas, const ArcBand& band) {
    ArcCuts cuts;
    draw_ribbon_glow(canvas, cut_up(band, cuts));
}

void draw_ribbon_glow(Canvas& canvas, std::span<const RibbonPoint> cuts) {
    for (std::size_t index = 1; index < cuts.size(); ++index) {
        const RibbonPoint& from = cuts[index - 1];
        const RibbonPoint& to = cuts[index];
        const Corner from_middle{(from.left + from.right) / 2.0F, from.colour};
        const Corner to_middle{(to.left + to.right) / 2.0F, to.colour};
        canvas.quad({from_middle, to_middle, Corner{to.left}, Corner{from.left}}, 1);
        canvas.quad({from_middle, to_middle, Corner{to.right}, Corner{from.right}}, 1);
    }
}

} // namespace tutti::playfields
