#include "game/app/select/labels.h"

#include "engine/graphics/text/clusters.h"
#include "game/playfields/effects/colours.h"
#include "game/ui/drawing.h"

namespace tutti::app {

using playfields::ShortText;

namespace {

std::optional<Colour> performance_colour(std::string_view badge) {
    if (badge == "CO-OP") {
        return Colour::hex(0xFFF04D);
    }
    if (badge == "SP") {
        return Colour::hex(0xE07BFF);
    }
    return badge == "DP" ? std::optional(Colour::hex(0x5E9BFF)) : std::nullopt;
}

} // namespace

ShortText level_text(const library::ChartEntry& chart) {
    return chart.level > 0 ? ShortText("{}", ui::level_words(chart.level)) : ShortText("–");
}

Colour chart_colour(const library::ChartEntry& chart) {
    for (const std::string& badge : chart.badges) {
        if (const auto colour = performance_colour(badge)) {
            return *colour;
        }
    }
    return playfields::colour_of(chart.tier);
}

Colour badge_colour(std::string_view badge) {
    return performance_colour(badge).value_or(badge == "NEW" ? theme::mint : theme::ink_soft);
}

Colour song_colour(const library::SongEntry& song) {
    if (song.colour) {
        const Colour own = Colour::hex(*song.colour >> 8U);
        constexpr float least_brightness = 0.6F;
        return own.lighter(least_brightness - std::max({own.r, own.g, own.b}));
    }
    constexpr std::array wheel{theme::cyan,  theme::violet, theme::pink,
                               theme::coral, theme::gold,   theme::mint};
    constexpr std::size_t shades = 4;
    const std::size_t place = std::hash<std::string>{}(song.title) % (wheel.size() * shades);
    return mix(wheel[place / shades], wheel[(place / shades + 1) % wheel.size()],
               static_cast<float>(place % shades) / shades);
}

std::string_view initial_of(std::string_view text) {
    std::string_view rest = text;
    if (std::u32string characters; !rest.empty()) {
        engine::take_cluster(rest, characters);
    }
    return text.substr(0, text.size() - rest.size());
}

} // namespace tutti::app
