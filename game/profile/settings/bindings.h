#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tutti::charts {
struct Chart;
}

namespace tutti::profile {

/// Charts that are played with the same keys.
struct Layout {
    /// A `games::KeyLayout::family`.
    std::string_view family;
    int lanes = 0;

    auto operator<=>(const Layout&) const = default;
};

Layout layout_of(const charts::Chart& chart);
/// `idol-7`, `dance-4`.
std::string name_of(Layout layout);
/// `Idol · 7 lanes`.
std::string title_of(Layout layout);
std::optional<Layout> layout_named(std::string_view name);
/// Those that real charts have, for a settings screen to list. Any other has defaults too.
std::vector<Layout> common_layouts();

/// For each lane from the left, the names of the keys or pad buttons that press it.
using LaneInputs = std::vector<std::vector<std::string>>;
/// What the player changed. Each has an entry for every lane.
using Bindings = std::map<Layout, LaneInputs>;

/// Names as `engine::key_name` gives them. Every lane has a key.
LaneInputs default_keys(Layout layout);
/// Names as `engine::pad_button_name` gives them, for gamepads and dance mats. A lane may have none.
LaneInputs default_pad_buttons(Layout layout);

/// The gamepad buttons that the lanes of a mat stand for in the menus; empty for most layouts.
LaneInputs menu_buttons(Layout layout);

} // namespace tutti::profile
