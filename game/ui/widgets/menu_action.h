#pragma once

#include "engine/platform/input_event.h"

namespace tutti::ui {

/// What a key, a gamepad or a dance mat asks of a menu.
enum class MenuAction { none, up, down, left, right, page_up, page_down, accept, back };

/// Directions repeat while their key is held; accept and back do not.
MenuAction menu_action(const engine::InputEvent& event);

inline constexpr engine::Key retry_key = engine::Key::grave;
/// Select and Start, on most mats that have only numbered buttons.
inline constexpr engine::PadButton mat_select = engine::numbered_pad_button(8);
inline constexpr engine::PadButton mat_start = engine::numbered_pad_button(9);

/// Whether the event is a fresh press of this key.
bool is_press(const engine::InputEvent& event, engine::Key key);
bool is_press(const engine::InputEvent& event, engine::PadButton button);

} // namespace tutti::ui
