#include "engine/platform/gamepads.h"

namespace tutti::engine {
namespace {

/// An axis presses further out than it releases, so that a trembling thumb does not chatter.
constexpr int axis_press = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int axis_release = SDL_JOYSTICK_AXIS_MAX / 3;

static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

std::string name_of(SDL_Joystick* joystick) {
    const char* name = SDL_JoystickName(joystick);
    return name != nullptr ? name : "Gamepad";
}

} // namespace

void Gamepads::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED: connect(event.jdevice.which); break;
    case SDL_JOYDEVICEREMOVED:
        if (Pad* pad = find(event.jdevice.which)) {
            disconnect(*pad);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            set(find(event.cbutton.which), static_cast<PadButton>(event.cbutton.button),
                event.type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(find(event.caxis.which), event.caxis.axis, event.caxis.value);
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        if (event.jbutton.button < numbered_pad_buttons) {
            set(find_unmapped(event.jbutton.which), numbered_pad_button(event.jbutton.button),
                event.type == SDL_JOYBUTTONDOWN);
        }
        break;
    case SDL_JOYAXISMOTION:
        if (event.jaxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
            move_axis(find_unmapped(event.jaxis.which), event.jaxis.axis, event.jaxis.value);
        }
        break;
    case SDL_JOYHATMOTION: {
        Pad* pad = find_unmapped(event.jhat.which);
        set(pad, PadButton::up, (event.jhat.value & SDL_HAT_UP) != 0);
        set(pad, PadButton::down, (event.jhat.value & SDL_HAT_DOWN) != 0);
        set(pad, PadButton::left, (event.jhat.value & SDL_HAT_LEFT) != 0);
        set(pad, PadButton::right, (event.jhat.value & SDL_HAT_RIGHT) != 0);
        break;
    }
    default: break;
    }
}

void Gamepads::connect(int device) {
    const auto pad = std::find_if(pads_.begin(), pads_.end(), [](const Pad& slot) { return !slot.joystick; });
    if (pad == pads_.end() || find(SDL_JoystickGetDeviceInstanceID(device)) != nullptr) {
        return;
    }
    pad->joystick.reset(SDL_JoystickOpen(device));
    if (!pad->joystick) {
        return;
    }
    if (SDL_IsGameController(device) == SDL_TRUE) {
        pad->controller.reset(SDL_GameControllerOpen(device));
    }
    events_.push_back({.what = PadConnectionEvent{number_of(*pad), true, name_of(pad->joystick.get())}});
}

void Gamepads::disconnect(Pad& pad) {
    for (int button = 0; button < pad_button_count; ++button) {
        set(&pad, static_cast<PadButton>(button), false);
    }
    events_.push_back({.what = PadConnectionEvent{number_of(pad), false, name_of(pad.joystick.get())}});
    pad.controller.reset();
    pad.joystick.reset();
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID instance) {
    for (Pad& pad : pads_) {
        if (pad.joystick && SDL_JoystickInstanceID(pad.joystick.get()) == instance) {
            return &pad;
        }
    }
    return nullptr;
}

Gamepads::Pad* Gamepads::find_unmapped(SDL_JoystickID instance) {
    Pad* pad = find(instance);
    return pad != nullptr && !pad->controller ? pad : nullptr;
}

void Gamepads::set(Pad* pad, PadButton button, bool pressed) {
    const auto index = static_cast<std::size_t>(button);
    if (pad != nullptr && pad->held[index] != pressed) {
        pad->held[index] = pressed;
        events_.push_back({.what = PadEvent{number_of(*pad), button, pressed}});
    }
}

void Gamepads::lean(Pad* pad, PadButton button, int amount) {
    if (amount > axis_press || amount < axis_release) {
        set(pad, button, amount > axis_press);
    }
}

void Gamepads::move_axis(Pad* pad, int axis, int value) {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        lean(pad, PadButton::stick_left, -value);
        lean(pad, PadButton::stick_right, value);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        lean(pad, PadButton::stick_up, -value);
        lean(pad, PadButton::stick_down, value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: lean(pad, PadButton::left_trigger, value); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: lean(pad, PadButton::right_trigger, value); break;
    default: break;
    }
}

} // namespace tutti::engine
