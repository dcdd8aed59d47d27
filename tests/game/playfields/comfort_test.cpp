#include "game/playfields/comfort.h"
#include "game/ui/theme.h"

#include <doctest/doctest.h>

namespace tutti::playfields {
namespace {

/// How far apart two colours are to an eye that cannot tell red from green.
float distance_without_red_green(engine::Colour a, engine::Colour b) {
    const auto warmth = [](engine::Colour colour) { return 0.3F * colour.r + 0.7F * colour.g; };
    return std::hypot(warmth(a) - warmth(b), a.b - b.b);
}

} // namespace

TEST_CASE("the colour-blind palette keeps the main note colours apart without red and green") {
    const Look look{.colour_blind = true};
    const std::array colours{theme::cyan, theme::pink, theme::gold, theme::mint, theme::violet};
    for (std::size_t first = 0; first < colours.size(); ++first) {
        CHECK(in_palette(colours.at(first), {}) == colours.at(first));
        for (std::size_t second = 0; second < first; ++second) {
            CHECK(distance_without_red_green(in_palette(colours.at(first), look),
                                             in_palette(colours.at(second), look)) > 0.25F);
        }
    }
    CHECK(in_palette(theme::ink, look) == theme::ink);
}

TEST_CASE("reduced motion takes the flashes from a snapshot, and leaves the keys that are down") {
    const auto play = std::make_unique<play::Snapshot>();
    play->recent.push_back({});
    play->lanes[0][1] = {.down = true, .hit_at = SongTime{}};
    calm(*play);
    CHECK(play->recent.empty());
    CHECK(play->lanes[0][1].hit_at == play::never);
    CHECK(play->lanes[0][1].down);
}

} // namespace tutti::playfields
