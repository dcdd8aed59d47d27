#include "engine/platform/pad_button.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <array>

namespace tutti::engine {
namespace {

/// In the order of PadButton.
constexpr std::array pad_button_words{"A",          "B",          "X",          "Y",  "Back", "Guide",
                                      "Start",      "L3",         "R3",         "LB", "RB",   "Up",
                                      "Down",       "Left",       "Right",      "LT", "RT",   "Stick Up",
                                      "Stick Down", "Stick Left", "Stick Right"};
static_assert(pad_button_words.size() == static_cast<std::size_t>(PadButton::stick_right) + 1);

} // namespace

std::string pad_button_name(PadButton button) {
    if (const int half = static_cast<int>(button) - static_cast<int>(PadButton::first_axis); half >= 0) {
        return fmt::format("Pad Axis {}{}", half / 2 + 1, half % 2 == 0 ? '-' : '+');
    }
    if (is_numbered(button)) {
        return fmt::format("Pad {}",
                           static_cast<int>(button) - static_cast<int>(PadButton::first_numbered) + 1);
    }
    const auto index = static_cast<std::size_t>(button);
    return index < pad_button_words.size() ? fmt::format("Pad {}", pad_button_words[index]) : "";
}

std::optional<PadButton> pad_button_from_name(std::string_view name) {
    for (int code = 0; code < pad_button_count && !name.empty(); ++code) {
        const auto button = static_cast<PadButton>(code);
        if (equal_ignoring_case(name, pad_button_name(button))) {
            return button;
        }
    }
    return std::nullopt;
}

} // namespace tutti::engine
