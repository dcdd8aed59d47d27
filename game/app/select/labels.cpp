#include "game/app/select/labels.h"

#include "engine/base/text.h"
#include "game/playfields/effects/colours.h"
#include "game/ui/drawing.h"

#include <fmt/format.h>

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
    return game_of(song).colour;
}

std::string age_words(std::string_view date, std::chrono::system_clock::time_point now) {
    using namespace std::chrono;
    const auto part = [date](std::size_t first, std::size_t length) {
        return static_cast<int>(parse_integer(date.substr(std::min(first, date.size()), length)).value_or(0));
    };
    const auto then =
        sys_days(year(part(0, 4)) / part(5, 2) / part(8, 2)) + hours(part(11, 2)) + minutes(part(14, 2));
    const minutes age = floor<minutes>(now) - then;
    if (age < 0min || age >= days(30)) {
        return std::string(date.substr(0, date.find('T')));
    }
    return age < 2min  ? "Just now"
           : age < 1h  ? fmt::format("{}m ago", age.count())
           : age < 24h ? fmt::format("{}h ago", age / 1h)
                       : fmt::format("{}d ago", age / 24h);
}

} // namespace tutti::app
