#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tutti::engine {

/// A key by its place on the keyboard, whatever the layout prints on it. The values are USB usage
/// numbers; any below `key_count` is valid, named here or not.
// clang-format off
enum class Key : std::uint16_t {
    none = 0,
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1 = 30, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter = 40, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1 = 58, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    insert = 73, home, page_up, del, end, page_down, right, left, down, up,
    keypad_minus = 86, keypad_plus, keypad_enter,
    keypad_1 = 89, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0,
    left_control = 224, left_shift, left_alt,
    right_control = 228, right_shift, right_alt,
};
// clang-format on

inline constexpr int key_count = 512;

/// The name to store in a file, as on a US keyboard: "D", "Space", "Left Shift", "Keypad 7", ";".
std::string key_name(Key key);
/// The reverse, in any letter case. Needs no window.
std::optional<Key> key_from_name(std::string_view name);
/// What the user's layout prints on the key. Call it on the main thread.
std::string key_label(Key key);

} // namespace tutti::engine
