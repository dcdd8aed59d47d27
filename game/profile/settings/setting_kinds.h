#pragma once

#include "engine/base/text.h"
#include "game/profile/settings/setting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

/// The kinds of value that the rows of `setting_table.cpp` have.
namespace tutti::profile::kinds {

template <typename Value>
struct Kind {
    Values values;
    /// Nothing for what it does not take.
    std::function<std::optional<Value>(const SettingValue&)> read;
    std::function<SettingValue(const Value&)> write;

    Kind offering(const decltype(Values::presets)& presets) && {
        values.presets = presets;
        return std::move(*this);
    }
};

template <typename Value>
std::optional<Value> exactly(const SettingValue& value) {
    return std::holds_alternative<Value>(value) ? std::optional(std::get<Value>(value)) : std::nullopt;
}

/// Text that looks like a number may go without its quotes.
inline std::optional<std::string> text_in(const SettingValue& value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? fmt::to_string(*number) : exactly<std::string>(value);
}

inline Preset named(std::string_view name) {
    return {std::string(name), to_upper(name.substr(0, 1)).append(name.substr(1))};
}

inline auto always(std::vector<Preset> presets) {
    return [presets = std::move(presets)](const Machine&) { return presets; };
}

inline Kind<bool> on_off() {
    return {{"true or false", always({{false, "Off"}, {true, "On"}})}, exactly<bool>, std::identity()};
}

inline Kind<std::string> text(std::string expected, Values::Control control = Values::Control::none) {
    return {{.expected = std::move(expected), .control = control}, text_in, std::identity()};
}

/// `presets` are in the order of `choices`.
template <typename Value>
Kind<Value> choice(const std::vector<Preset>& presets, const std::vector<Value>& choices) {
    std::vector<std::string> names(presets.size());
    std::ranges::transform(presets, names.begin(),
                           [](const Preset& preset) { return std::get<std::string>(preset.value); });
    const auto read = [names, choices](const SettingValue& value) {
        const auto name = std::ranges::find(names, to_lower(text_in(value).value_or("")));
        return name == names.end() ? std::nullopt
                                   : std::optional(*(choices.begin() + (name - names.begin())));
    };
    const auto write = [names, choices](const Value& value) {
        return names.at(static_cast<std::size_t>(std::ranges::find(choices, value) - choices.begin()));
    };
    return {{fmt::format("one of \"{}\"", fmt::join(names, "\", \"")), always(presets)}, read, write};
}

/// For an enumeration, whose order the names are in, or for a bool with two names.
inline Kind<int> one_of(const std::vector<std::string_view>& names) {
    std::vector<Preset> presets;
    std::vector<int> places;
    for (const std::string_view name : names) {
        places.push_back(static_cast<int>(presets.size()));
        presets.push_back(named(name));
    }
    return choice(presets, places);
}

/// A game or a rule set, or null for the chart's own.
template <typename Item>
Kind<const Item*> own_or(std::vector<const Item*> items) {
    std::vector<Preset> presets{{"default", "Chart's own"}};
    for (const Item* item : items) {
        presets.push_back({std::string(item->name), std::string(item->title)});
    }
    items.insert(items.begin(), nullptr);
    return choice(presets, items);
}

using Show = std::string (*)(double);

/// So that the file says 0.35, and not what adding steps or keeping a float makes of it.
inline double tidy(double number) {
    return std::round(number * 1e6) / 1e6;
}

inline Kind<double> number(double least, double most, double step, Show show) {
    const auto presets = [=](const Machine&) {
        std::vector<Preset> steps;
        for (int place = 0; tidy(least + place * step) <= most; ++place) {
            steps.push_back({tidy(least + place * step), show(least + place * step)});
        }
        return steps;
    };
    const auto read = [least, most](const SettingValue& value) {
        const std::optional<double> given = exactly<double>(value);
        return given && *given >= least && *given <= most ? given : std::nullopt;
    };
    const auto rank = [](const SettingValue& value) { return std::get<double>(value); };
    return {{fmt::format("a number from {} to {}", least, most), presets, rank, show}, read, tidy};
}

/// Of something, in percent on the screen.
inline Kind<double> share(double most = 1) {
    return number(0, most, 0.05, [](double part) { return fmt::format("{:.0f}%", part * 100); });
}

inline Kind<double> whole(int least, int most, const std::vector<double>& usual = {}, Show show = nullptr) {
    Kind kind = number(
        least, most, 1, show != nullptr ? show : +[](double one) { return fmt::to_string(one); });
    kind.values.expected = fmt::format("a whole number from {} to {}", least, most);
    kind.read = [in_range = kind.read](const SettingValue& value) {
        const std::optional<double> given = in_range(value);
        return given && *given == std::floor(*given) ? given : std::nullopt;
    };
    std::vector<Preset> presets(usual.size());
    std::ranges::transform(usual, presets.begin(), [&](double one) {
        return Preset{one, kind.values.show(one)};
    });
    return usual.empty() ? kind : std::move(kind).offering(always(presets));
}

/// Text that is parsed on reading, and is empty for none.
template <typename Value>
Kind<std::optional<Value>> parsed(const std::string& expected,
                                  std::optional<Value> (*parse)(std::string_view),
                                  std::string (*spell)(Value)) {
    const auto read = [parse](const SettingValue& value) -> std::optional<std::optional<Value>> {
        const std::optional<std::string> given = text_in(value);
        const std::optional<Value> meant = given ? parse(*given) : std::nullopt;
        return meant || given == "" ? std::make_optional(meant) : std::nullopt;
    };
    const auto write = [spell](const std::optional<Value>& value) { return value ? spell(*value) : ""; };
    return {{.expected = expected, .control = Values::Control::text}, read, write};
}

inline auto key_colour() {
    static constexpr std::array names{"chroma", "black", "blue", "magenta"};
    const auto spell = [](engine::Colour colour) {
        const auto* const name =
            std::ranges::find(names, std::optional(colour), playfields::parse_key_colour);
        return name != names.end() ? *name
                                   : fmt::format("#{:02X}{:02X}{:02X}", std::lround(colour.r * 255),
                                                 std::lround(colour.g * 255), std::lround(colour.b * 255));
    };
    std::vector<Preset> presets{{"", "Off"}};
    std::ranges::transform(names, std::back_inserter(presets), named);
    return parsed<engine::Colour>("chroma, black or a colour such as #0000FF, or empty for the stage",
                                  playfields::parse_key_colour, spell)
        .offering(always(presets));
}

inline auto note_speed(const games::Game& playfield) {
    Kind kind = parsed("a speed such as 2.5 or C400, or empty for the default", playfields::parse_note_speed,
                       playfields::to_text);
    kind.values.rank = [](const SettingValue& value) {
        constexpr double past_all_factors = 1e6;
        const auto speed = playfields::parse_note_speed(std::get<std::string>(value));
        return speed ? speed->value + (speed->constant ? past_all_factors : 0) : 0;
    };
    return std::move(kind).offering([&playfield](const Machine&) {
        const playfields::SpeedRange range = playfield.speeds(charts::Chart());
        const auto steps_to = [&](double speed) { return std::lround((speed - range.lowest) / range.step); };
        std::vector<Preset> presets;
        for (int step = 0; step <= steps_to(range.highest); ++step) {
            // The default stands among the speeds that it is like, so that one step from it is small.
            if (step == steps_to(range.usual)) {
                presets.push_back({"", "Default"});
            }
            presets.push_back(named(playfields::to_text({range.lowest + step * range.step})));
        }
        for (int bpm = 100; playfield.upright && bpm <= 1200; bpm += 25) {
            presets.push_back(named(playfields::to_text({static_cast<double>(bpm), true})));
        }
        return presets;
    });
}

} // namespace tutti::profile::kinds
