#pragma once

#include "charts/chart.h"
#include "engine/platform/key.h"
#include "engine/platform/pad_button.h"

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace tutti::profile {

/// Charts that are played with the same keys.
struct Layout {
    /// A `games::KeyLayout::family`.
    std::string_view family;
    int lanes = 0;

    bool operator==(const Layout&) const = default;
    bool operator<(const Layout& other) const {
        return std::pair(family, lanes) < std::pair(other.family, other.lanes);
    }
};

Layout layout_of(const charts::Chart& chart);
/// `idol-7`, `dance-4`.
std::string name_of(Layout layout);
/// `Idol · 7 lanes`.
std::string title_of(Layout layout);
std::optional<Layout> layout_named(std::string_view name);
/// Those that real charts have, for a settings screen to list. Any other has defaults too.
std::vector<Layout> common_layouts();

/// Gamepads and dance mats are both pads.
enum class InputDevice : bool { keyboard, pad };
using Button = std::variant<engine::Key, engine::PadButton>;
/// For each lane from the left, all that presses it.
using LaneInputs = std::vector<std::vector<Button>>;

/// The name to store.
std::string name_of(Button button);
std::optional<Button> button_named(InputDevice device, std::string_view name);
/// Reads the notation of `games::KeyLayout`.
LaneInputs inputs_from(InputDevice device, std::string_view lanes);

/// Every lane has a key, but may have no button.
LaneInputs default_inputs(InputDevice device, Layout layout);
/// The gamepad buttons that the lanes of a mat stand for in the menus; empty for most layouts.
LaneInputs menu_buttons(Layout layout);

} // namespace tutti::profile
