#include "game/profile/settings/bindings.h"

#include "charts/chart.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace tutti::profile {
namespace {

using Family = Layout::Family;

constexpr std::array<std::string_view, 5> family_names{"idol", "funkin", "dance", "pump", "keys"};

struct DefaultInputs {
    Layout layout;
    /// `|` parts the lanes, and `+` the names of one lane.
    std::string_view lanes;
};

constexpr std::string_view four_arrow_keys = "D+Left|F+Down|J+Up|K+Right";
constexpr auto special_keys = std::to_array<DefaultInputs>({
    {{Family::funkin, 4}, four_arrow_keys},
    {{Family::dance, 4}, four_arrow_keys},
    {{Family::dance, 6}, "S+Keypad 4|D+Keypad 7|F+Keypad 2|J+Keypad 8|K+Keypad 9|L+Keypad 6"},
    {{Family::dance, 8}, "A|S|D+W|F|J+Left|K+Down|L+Up|;+Right"},
    {{Family::pump, 5}, "Z+Keypad 1|Q+Keypad 7|S+Keypad 5|E+Keypad 9|C+Keypad 3"},
    {{Family::pump, 6}, "S|E|C|V+Keypad 1|R+Keypad 7|G+Keypad 5"},
    {{Family::pump, 10}, "Z|Q|S|E|C|V+Keypad 1|R+Keypad 7|G+Keypad 5|Y+Keypad 9|N+Keypad 3"},
});

constexpr std::string_view four_arrow_buttons = "Pad Left+Pad X|Pad Down+Pad A|Pad Up+Pad Y|Pad Right+Pad B";
constexpr auto special_buttons = std::to_array<DefaultInputs>({
    {{Family::funkin, 4}, four_arrow_buttons},
    {{Family::dance, 4}, four_arrow_buttons},
    {{Family::dance, 6}, "Pad Left|Pad A|Pad Down|Pad Up|Pad B|Pad Right"},
    {{Family::dance, 8}, "Pad Left|Pad Down|Pad Up|Pad Right|Pad X|Pad A|Pad Y|Pad B"},
});

/// What each hand has, from the middle outward. An odd lane in the middle goes to a thumb.
struct Hands {
    std::string_view left;
    std::string_view middle;
    std::string_view right;
};

constexpr Hands keyboard_hands{"F|D|S|A|R|E|W|Q|V|C|X|Z|4|3|2|1", "Space", "J|K|L|;|U|I|O|P|M|,|.|/|7|8|9|0"};
constexpr Hands pad_hands{"Pad Right|Pad Up|Pad Left|Pad LB|Pad LT", "Pad Down+Pad A",
                          "Pad X|Pad Y|Pad B|Pad RB|Pad RT"};

LaneInputs inputs_from(std::string_view lanes) {
    LaneInputs inputs;
    for (const std::string_view lane : split(lanes, '|')) {
        const std::vector<std::string_view> names = split(lane, '+');
        inputs.emplace_back(names.begin(), names.end());
    }
    return inputs;
}

LaneInputs default_inputs(Layout layout, std::span<const DefaultInputs> special, const Hands& hands) {
    if (const auto found = std::ranges::find(special, layout, &DefaultInputs::layout);
        found != special.end()) {
        return inputs_from(found->lanes);
    }
    const auto lanes_a_hand = static_cast<std::size_t>(layout.lanes / 2);
    LaneInputs inputs = inputs_from(hands.left);
    inputs.resize(lanes_a_hand);
    std::ranges::reverse(inputs);
    if (layout.lanes % 2 == 1) {
        inputs.push_back(inputs_from(hands.middle).front());
    }
    LaneInputs right = inputs_from(hands.right);
    right.resize(lanes_a_hand);
    inputs.insert(inputs.end(), right.begin(), right.end());
    return inputs;
}

Family family_of(const charts::Chart& chart) {
    const auto has = [&](charts::Panel panel) { return std::ranges::count(chart.lanes.panels, panel) > 0; };
    switch (charts::game_of(chart.rules)) {
    case charts::PlayfieldKind::funkin: return Family::funkin;
    case charts::PlayfieldKind::dance:
        return has(charts::Panel::key)      ? Family::keys
               : has(charts::Panel::centre) ? Family::pump
                                            : Family::dance;
    default: return Family::idol;
    }
}

} // namespace

Layout layout_of(const charts::Chart& chart) {
    return {family_of(chart), chart.lanes.count};
}

std::string name_of(Layout layout) {
    return fmt::format("{}-{}", family_names.at(static_cast<std::size_t>(layout.family)), layout.lanes);
}

std::optional<Layout> layout_named(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '-');
    const auto family = charts::enum_named<Family>(family_names, to_lower(parts.front()));
    const long long lanes = parse_integer(parts.back()).value_or(0);
    if (parts.size() != 2 || !family || lanes < 1 || lanes > charts::limits::lanes) {
        return std::nullopt;
    }
    return Layout{*family, static_cast<int>(lanes)};
}

std::vector<Layout> common_layouts() {
    return {{Family::idol, 7},   {Family::idol, 9},   {Family::funkin, 4}, {Family::funkin, 6},
            {Family::funkin, 7}, {Family::funkin, 9}, {Family::dance, 4},  {Family::dance, 6},
            {Family::dance, 8},  {Family::pump, 5},   {Family::pump, 6},   {Family::pump, 10},
            {Family::keys, 7},   {Family::keys, 8}};
}

LaneInputs default_keys(Layout layout) {
    return default_inputs(layout, special_keys, keyboard_hands);
}

LaneInputs default_pad_buttons(Layout layout) {
    return default_inputs(layout, special_buttons, pad_hands);
}

} // namespace tutti::profile
