#include "game/ui/widgets/menu_action.h"

namespace tutti::ui {
namespace {

MenuAction action_of(const engine::KeyEvent& event) {
    using engine::Key;
    switch (event.key) {
    case Key::up: return MenuAction::up;
    case Key::down: return MenuAction::down;
    case Key::left: return MenuAction::left;
    case Key::right: return MenuAction::right;
    case Key::page_up: return MenuAction::page_up;
    case Key::page_down: return MenuAction::page_down;
    case Key::enter:
    case Key::keypad_enter: return event.repeat ? MenuAction::none : MenuAction::accept;
    case Key::escape: return event.repeat ? MenuAction::none : MenuAction::back;
    default: return MenuAction::none;
    }
}

MenuAction action_of(engine::PadButton button) {
    using engine::PadButton;
    switch (button) {
    case PadButton::up:
    case PadButton::stick_up: return MenuAction::up;
    case PadButton::down:
    case PadButton::stick_down: return MenuAction::down;
    case PadButton::left:
    case PadButton::stick_left: return MenuAction::left;
    case PadButton::right:
    case PadButton::stick_right: return MenuAction::right;
    case PadButton::left_shoulder: return MenuAction::page_up;
    case PadButton::right_shoulder: return MenuAction::page_down;
    case PadButton::a:
    case PadButton::start: return MenuAction::accept;
    case PadButton::b:
    case PadButton::back: return MenuAction::back;
    default: return MenuAction::none;
    }
}

int step_of(MenuAction action, MenuAction back, MenuAction forward) {
    return action == forward ? 1 : (action == back ? -1 : 0);
}

} // namespace

MenuSteps::MenuSteps(MenuAction action)
    : right(step_of(action, MenuAction::left, MenuAction::right)),
      down(step_of(action, MenuAction::up, MenuAction::down)),
      pages(step_of(action, MenuAction::page_up, MenuAction::page_down)) {}

MenuAction menu_action(const engine::InputEvent& event) {
    if (const auto* key = event.as<engine::KeyEvent>(); key != nullptr && key->pressed) {
        return action_of(*key);
    }
    if (const auto* pad = event.as<engine::PadEvent>(); pad != nullptr && pad->pressed) {
        return action_of(pad->button);
    }
    return MenuAction::none;
}

bool is_press(const engine::InputEvent& event, engine::Key key) {
    const auto* pressed = event.as<engine::KeyEvent>();
    return pressed != nullptr && pressed->pressed && !pressed->repeat && pressed->key == key;
}

bool is_press(const engine::InputEvent& event, engine::PadButton button) {
    const auto* pressed = event.as<engine::PadEvent>();
    return pressed != nullptr && pressed->pressed && !pressed->spare && pressed->button == button;
}

bool is_start(const engine::InputEvent& event) {
    return is_press(event, engine::PadButton::start) || is_press(event, mat_start);
}

bool is_select(const engine::InputEvent& event) {
    return is_press(event, engine::PadButton::back) || is_press(event, mat_select);
}

bool is_press(const engine::InputEvent& event, const engine::Rect& area) {
    const auto* pointer = event.as<engine::PointerEvent>();
    return pointer != nullptr && pointer->phase == engine::PointerPhase::down &&
           area.contains(pointer->position);
}

bool is_escape(const engine::InputEvent& event) {
    return is_press(event, engine::Key::escape) || is_press(event, engine::PadButton::back);
}

bool is_any_press(const engine::InputEvent& event) {
    const auto* key = event.as<engine::KeyEvent>();
    const auto* pad = event.as<engine::PadEvent>();
    const auto* pointer = event.as<engine::PointerEvent>();
    return (key != nullptr && key->pressed && !key->repeat) || (pad != nullptr && pad->pressed) ||
           (pointer != nullptr && pointer->phase == engine::PointerPhase::down);
}

} // namespace tutti::ui
