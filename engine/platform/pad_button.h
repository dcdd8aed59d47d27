#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tutti::engine {

/// A button of a gamepad or a dance mat. A device that SDL knows as a game controller gives the named
/// buttons. Any other has its hat as the d-pad and its first two axes as the stick. Whatever that leaves
/// without a name goes by number.
// clang-format off
enum class PadButton : std::uint16_t {
    a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right,
    left_trigger, right_trigger,
    stick_up, stick_down, stick_left, stick_right,
    first_numbered = 32,
    first_axis = 96,
};
// clang-format on

inline constexpr int numbered_pad_buttons = 64;
inline constexpr int numbered_pad_axes = 16;
inline constexpr int pad_button_count = static_cast<int>(PadButton::first_axis) + 2 * numbered_pad_axes;

/// `index` counts from 0.
constexpr PadButton numbered_pad_button(int index) {
    return static_cast<PadButton>(static_cast<int>(PadButton::first_numbered) + index);
}

constexpr PadButton numbered_pad_axis(int index, bool positive) {
    return static_cast<PadButton>(static_cast<int>(PadButton::first_axis) + 2 * index + (positive ? 1 : 0));
}

constexpr bool is_numbered(PadButton button) {
    return button >= PadButton::first_numbered && button < PadButton::first_axis;
}

/// The name to store and to show: "Pad A", "Pad Stick Left", "Pad 7", "Pad Axis 3+". No key has such a name.
std::string pad_button_name(PadButton button);
/// The reverse, in any letter case.
std::optional<PadButton> pad_button_from_name(std::string_view name);

} // namespace tutti::engine
