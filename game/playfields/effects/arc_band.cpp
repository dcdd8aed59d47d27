#include "game/playfields/effects/arc_band.h"

namespace tutti::playfields {

void draw_arc_band(engine::Canvas& canvas, const ArcBand& band, const engine::RibbonStyle& style) {
    constexpr std::size_t most_pieces = 160;
    // A chord of this many radians strays a quarter of a pixel from its arc.
    const float piece_angle = std::sqrt(2 / std::max(band.radius, 8.0F));
    const float wanted = std::abs(band.sweep) / piece_angle + 2;
    const std::size_t pieces = wanted < most_pieces ? static_cast<std::size_t>(wanted) : most_pieces;

    std::array<engine::RibbonPoint, most_pieces + 1> cuts;
    for (std::size_t index = 0; index <= pieces; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(pieces);
        const engine::Vec2 outward =
            engine::direction(band.start + band.sweep * share) * engine::Vec2(1, band.squash);
        const float opacity = band.taper > 0 ? std::min(std::min(share, 1 - share) / band.taper, 1.0F) : 1;
        cuts[index] = {band.centre + outward * (band.radius - band.thickness / 2),
                       band.centre + outward * (band.radius + band.thickness / 2),
                       band.colour.faded(opacity)};
    }
    canvas.ribbon(std::span(cuts).first(pieces + 1), style);
}

} // namespace tutti::playfields
