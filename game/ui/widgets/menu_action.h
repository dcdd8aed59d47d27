#pragma once

#include "engine/graphics/geometry.h"
#include "engine/platform/input_event.h"

#include <cstddef>

namespace tutti::ui {

/// What a key, a gamepad or a dance mat asks of a menu.
enum class MenuAction { none, up, down, left, right, page_up, page_down, accept, back };

/// Directions repeat while their key is held; accept and back do not.
MenuAction menu_action(const engine::InputEvent& event);

/// Each is -1, 0 or 1.
struct MenuSteps {
    explicit MenuSteps(MenuAction action);

    int right;
    int down;
    int pages;
};

/// The place before or after `index` in a ring of `count`.
inline std::size_t stepped_round(std::size_t index, int direction, std::size_t count) {
    return (index + (direction > 0 ? 1 : count - 1)) % count;
}

inline constexpr engine::Key retry_key = engine::Key::grave;
/// Select and Start, on most mats that have only numbered buttons.
inline constexpr engine::PadButton mat_select = engine::numbered_pad_button(8);
inline constexpr engine::PadButton mat_start = engine::numbered_pad_button(9);

/// Whether the event is a fresh press of this key.
bool is_press(const engine::InputEvent& event, engine::Key key);
bool is_press(const engine::InputEvent& event, engine::PadButton button);
/// The same for Start and Select, whether a gamepad's or a mat's.
bool is_start(const engine::InputEvent& event);
bool is_select(const engine::InputEvent& event);
/// Escape, or a gamepad's Back: the way out of a screen where every other key and button has a use.
bool is_escape(const engine::InputEvent& event);
/// Whether a finger or the mouse's button comes down in `area`.
bool is_press(const engine::InputEvent& event, const engine::Rect& area);

/// Of a key, a button, the mouse or a finger.
bool is_any_press(const engine::InputEvent& event);

} // namespace tutti::ui
