#include "game/profile/settings/bindings.h"

#include "engine/base/text.h"
#include "game/games/games.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::profile {
namespace {

/// What each hand has, from the middle outward. An odd lane in the middle goes to a thumb.
struct Hands {
    std::string_view left;
    std::string_view middle;
    std::string_view right;
};

constexpr Hands keyboard_hands{"F|D|S|A|R|E|W|Q|V|C|X|Z|4|3|2|1", "Space", "J|K|L|;|U|I|O|P|M|,|.|/|7|8|9|0"};
constexpr Hands pad_hands{"Pad Right|Pad Up|Pad Left|Pad LB|Pad LT", "Pad Down+Pad A",
                          "Pad X|Pad Y|Pad B|Pad RB|Pad RT"};

/// The first of any game's layouts that passes the test, or a blank one.
games::KeyLayout find_layout(const auto& test) {
    for (const games::Game* game : games::all()) {
        if (const auto found = std::ranges::find_if(game->keys, test); found != game->keys.end()) {
            return *found;
        }
    }
    return {};
}

games::KeyLayout defaults_of(Layout layout) {
    return find_layout([&](const games::KeyLayout& keys) {
        return Layout{keys.family, keys.lanes} == layout;
    });
}

games::KeyLayout first_of_family(std::string_view family) {
    return find_layout([&](const games::KeyLayout& keys) { return keys.family == family; });
}

} // namespace

Layout layout_of(const charts::Chart& chart) {
    const games::Game& game = games::game_of(chart.rules);
    return {game.key_family != nullptr ? game.key_family(chart.lanes) : game.keys.front().family,
            chart.lanes.count};
}

std::string name_of(Layout layout) {
    return fmt::format("{}-{}", layout.family, layout.lanes);
}

std::string title_of(Layout layout) {
    return fmt::format("{} · {} lanes", first_of_family(layout.family).family_title, layout.lanes);
}

std::optional<Layout> layout_named(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '-');
    const std::string_view family = first_of_family(to_lower(parts.front())).family;
    const long long lanes = parse_integer(parts.back()).value_or(0);
    if (parts.size() != 2 || family.empty() || lanes < 1 || lanes > charts::limits::lanes) {
        return std::nullopt;
    }
    return Layout{family, static_cast<int>(lanes)};
}

std::vector<Layout> common_layouts() {
    std::vector<Layout> layouts;
    for (const games::Game* game : games::all()) {
        for (const games::KeyLayout& keys : game->keys) {
            if (const Layout layout{keys.family, keys.lanes}; std::ranges::count(layouts, layout) == 0) {
                layouts.push_back(layout);
            }
        }
    }
    return layouts;
}

std::string name_of(Button button) {
    const auto* key = std::get_if<engine::Key>(&button);
    return key != nullptr ? engine::key_name(*key)
                          : engine::pad_button_name(std::get<engine::PadButton>(button));
}

std::optional<Button> button_named(InputDevice device, std::string_view name) {
    return device == InputDevice::pad ? std::optional<Button>(engine::pad_button_from_name(name))
                                      : std::optional<Button>(engine::key_from_name(name));
}

LaneInputs inputs_from(InputDevice device, std::string_view lanes) {
    LaneInputs inputs;
    for (const std::string_view lane : split(lanes, '|')) {
        std::vector<Button>& buttons = inputs.emplace_back();
        for (const std::string_view name : split(lane, '+')) {
            buttons.push_back(button_named(device, name).value());
        }
    }
    return inputs;
}

LaneInputs default_inputs(InputDevice device, Layout layout) {
    const bool is_pad = device == InputDevice::pad;
    if (const std::string_view own = is_pad ? defaults_of(layout).buttons : defaults_of(layout).keys;
        !own.empty()) {
        return inputs_from(device, own);
    }
    const Hands& hands = is_pad ? pad_hands : keyboard_hands;
    const auto lanes_a_hand = static_cast<std::size_t>(layout.lanes / 2);
    LaneInputs inputs = inputs_from(device, hands.left);
    inputs.resize(lanes_a_hand);
    std::ranges::reverse(inputs);
    if (layout.lanes % 2 == 1) {
        inputs.push_back(inputs_from(device, hands.middle).front());
    }
    LaneInputs right = inputs_from(device, hands.right);
    right.resize(lanes_a_hand);
    inputs.insert(inputs.end(), right.begin(), right.end());
    return inputs;
}

LaneInputs menu_buttons(Layout layout) {
    const std::string_view buttons = defaults_of(layout).menu_buttons;
    return buttons.empty() ? LaneInputs{} : inputs_from(InputDevice::pad, buttons);
}

} // namespace tutti::profile
