#include "engine/platform/gamepads.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace tutti::engine {
namespace {

/// An axis presses further out than it releases, so that a trembling thumb does not chatter.
constexpr int axis_press = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int axis_release = SDL_JOYSTICK_AXIS_MAX / 3;

static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

/// Roles in a mapping, in the order of PadButton from `stick_up`.
constexpr std::array<std::string_view, 4> stick_halves{"-lefty", "+lefty", "-leftx", "+leftx"};

/// A mapping reads "GUID,name,a:b2,dpup:h0.1,lefty:a1~,dpleft:-a0,-leftx:b4".
std::map<std::string, std::string, std::less<>> roles_in_mapping(SDL_GameController* controller) {
    const std::unique_ptr<char, void (*)(void*)> mapping(SDL_GameControllerMapping(controller), SDL_free);
    std::map<std::string, std::string, std::less<>> roles;
    for (const std::string_view entry : split(mapping ? mapping.get() : "", ',')) {
        if (const auto parts = split(entry, ':'); parts.size() == 2) {
            std::string control(parts[1]);
            std::erase_if(control, [](char sign) { return sign == '+' || sign == '-' || sign == '~'; });
            roles.emplace(control, parts[0]);
        }
    }
    return roles;
}

/// Whether a control in this role comes as a named PadButton, in an event of the controller.
bool is_named_role(std::string_view role) {
    const std::string name(role.substr(role.starts_with('+') || role.starts_with('-') ? 1 : 0));
    const int button = SDL_GameControllerGetButtonFromString(name.c_str());
    return (button >= 0 && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || name == "leftx" ||
           name == "lefty" || name.ends_with("trigger");
}

} // namespace

std::string_view Gamepads::Pad::role_of(std::string_view control) const {
    const auto found = roles.find(control);
    return found != roles.end() ? std::string_view(found->second) : std::string_view();
}

void Gamepads::translate(const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED) {
        connect(event.jdevice.which);
        return;
    }
    // Every other event of a joystick or a controller begins as this one does.
    const bool of_a_pad = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP;
    Pad* pad = of_a_pad ? find(event.jdevice.which) : nullptr;
    if (pad == nullptr) {
        return;
    }
    switch (event.type) {
    case SDL_JOYDEVICEREMOVED: disconnect(*pad); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            set(*pad, static_cast<PadButton>(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    case SDL_CONTROLLERAXISMOTION: move_named_axis(*pad, event.caxis.axis, event.caxis.value); break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        press_raw_button(*pad, event.jbutton.button, event.type == SDL_JOYBUTTONDOWN);
        break;
    case SDL_JOYAXISMOTION: move_raw_axis(*pad, event.jaxis.axis, event.jaxis.value); break;
    case SDL_JOYHATMOTION: move_raw_hat(*pad, event.jhat.hat, event.jhat.value); break;
    default: break;
    }
}

void Gamepads::end_pump() {
    for (auto event = events_.begin(); event != events_.end(); ++event) {
        auto* button = std::get_if<PadEvent>(&event->what);
        if (button == nullptr || !button->pressed || !is_numbered(button->button)) {
            continue;
        }
        const auto direction = std::ranges::find_if(events_, [&](const InputEvent& other) {
            const auto* twin = other.as<PadEvent>();
            return twin != nullptr && twin->pad == button->pad && twin->pressed && !is_numbered(twin->button);
        });
        button->spare = button->spare || direction != events_.end();
        const auto is_same_button = [&](const InputEvent& other) {
            return other.as<PadEvent>() != nullptr && other.as<PadEvent>()->button == button->button;
        };
        if (direction < event && std::none_of(direction, event, is_same_button)) {
            std::rotate(direction, event, event + 1);
        }
    }
}

void Gamepads::connect(int device) {
    if (find(SDL_JoystickGetDeviceInstanceID(device)) != nullptr) {
        return;
    }
    const auto free = std::ranges::find_if(pads_, [](const Pad& slot) { return !slot.joystick; });
    Pad& pad = free != pads_.end() ? *free : pads_.emplace_back();
    pad.joystick.reset(SDL_JoystickOpen(device));
    if (!pad.joystick) {
        return;
    }
    if (SDL_IsGameController(device) == SDL_TRUE) {
        pad.controller.reset(SDL_GameControllerOpen(device));
    }
    if (pad.controller) {
        pad.roles = roles_in_mapping(pad.controller.get());
    }
    events_.push_back({.what = PadConnectionEvent{number_of(pad), true}});
}

void Gamepads::disconnect(Pad& pad) {
    for (int button = 0; button < pad_button_count; ++button) {
        set(pad, static_cast<PadButton>(button), false);
    }
    events_.push_back({.what = PadConnectionEvent{number_of(pad), false}});
    pad = Pad();
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID instance) {
    for (Pad& pad : pads_) {
        if (pad.joystick && SDL_JoystickInstanceID(pad.joystick.get()) == instance) {
            return &pad;
        }
    }
    return nullptr;
}

int Gamepads::side_of(const Pad& pad) const {
    // Its partner is another of its model, or else one that is in use, or else one of its kind.
    const auto likeness = [&](const Pad& other) {
        if (&other == &pad || !other.joystick) {
            return std::tuple(false, false, false, false);
        }
        return std::tuple(true,
                          std::ranges::equal(SDL_JoystickGetGUID(pad.joystick.get()).data,
                                             SDL_JoystickGetGUID(other.joystick.get()).data),
                          other.used, !other.controller == !pad.controller);
    };
    const Pad& partner = *std::ranges::max_element(pads_, {}, likeness);
    return partner.joystick && &partner < &pad ? 1 : 0;
}

void Gamepads::set(Pad& pad, PadButton button, bool pressed) {
    const auto index = static_cast<std::size_t>(button);
    if (pad.held[index] == pressed) {
        return;
    }
    // A release must come from the side that its press did.
    if (pad.held.none()) {
        pad.side = side_of(pad);
    }
    pad.held[index] = pressed;
    pad.used = true;
    const bool spare = pad.controller && button >= PadButton::first_numbered;
    events_.push_back({.what = PadEvent{number_of(pad), button, pressed, pad.side, spare}});
}

void Gamepads::lean(Pad& pad, PadButton button, int amount) {
    if (amount > axis_press || amount < axis_release) {
        set(pad, button, amount > axis_press);
    }
}

void Gamepads::move_named_axis(Pad& pad, int axis, int value) {
    const auto lean_stick = [&](std::size_t half, int amount) {
        const bool is_a_button = std::ranges::any_of(pad.roles, [&](const auto& role) {
            return role.first.starts_with('b') && role.second == stick_halves.at(half);
        });
        if (!is_a_button) {
            lean(pad, static_cast<PadButton>(static_cast<std::size_t>(PadButton::stick_up) + half), amount);
        }
    };
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
    case SDL_CONTROLLER_AXIS_LEFTY:
        lean_stick(axis == SDL_CONTROLLER_AXIS_LEFTX ? 2 : 0, -value);
        lean_stick(axis == SDL_CONTROLLER_AXIS_LEFTX ? 3 : 1, value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: lean(pad, PadButton::left_trigger, value); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: lean(pad, PadButton::right_trigger, value); break;
    default: break;
    }
}

void Gamepads::move_raw_axis(Pad& pad, int axis, int value) {
    if (!pad.controller && axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        move_named_axis(pad, axis, value);
    } else if (axis < numbered_pad_axes && !is_named_role(pad.role_of(fmt::format("a{}", axis)))) {
        // A pedal or a throttle rests at one end, which is no press.
        Sint16 rest = 0;
        SDL_JoystickGetAxisInitialState(pad.joystick.get(), axis, &rest);
        lean(pad, numbered_pad_axis(axis, false), rest - value);
        lean(pad, numbered_pad_axis(axis, true), value - rest);
    }
}

void Gamepads::press_raw_button(Pad& pad, int button, bool pressed) {
    const std::string_view role = pad.role_of(fmt::format("b{}", button));
    // Two buttons that a mapping folds into one axis can be down together, which the axis cannot say.
    if (const auto half = std::ranges::find(stick_halves, role) - stick_halves.begin();
        half < std::ssize(stick_halves)) {
        set(pad, static_cast<PadButton>(static_cast<int>(PadButton::stick_up) + half), pressed);
    } else if (button < numbered_pad_buttons && !is_named_role(role)) {
        set(pad, numbered_pad_button(button), pressed);
    }
}

void Gamepads::move_raw_hat(Pad& pad, int hat, unsigned value) {
    for (const auto& [bit, button] : {std::pair<unsigned, PadButton>{SDL_HAT_UP, PadButton::up},
                                      {SDL_HAT_DOWN, PadButton::down},
                                      {SDL_HAT_LEFT, PadButton::left},
                                      {SDL_HAT_RIGHT, PadButton::right}}) {
        if (!is_named_role(pad.role_of(fmt::format("h{}.{}", hat, bit)))) {
            set(pad, button, (value & bit) != 0);
        }
    }
}

} // namespace tutti::engine
