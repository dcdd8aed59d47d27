#pragma once

#include "engine/platform/input_event.h"
#include "engine/platform/subsystem.h"

#include <array>
#include <bitset>
#include <memory>
#include <vector>

namespace tutti::engine {

/// Opens gamepads and dance mats as they are plugged in, and turns their buttons, hats and axes into
/// presses and releases.
class Gamepads {
public:
    /// Events go to the end of `events`, for the caller to stamp.
    explicit Gamepads(std::vector<InputEvent>& events) : events_(events) {}

    /// Ignores events of other devices.
    void translate(const SDL_Event& event);

private:
    struct Pad {
        /// Open for every device; the controller too for one that SDL has a mapping for.
        std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> joystick{nullptr, SDL_JoystickClose};
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{
            nullptr, SDL_GameControllerClose};
        std::bitset<pad_button_count> held;
    };

    void connect(int device);
    void disconnect(Pad& pad);
    Pad* find(SDL_JoystickID instance);
    /// Null for a game controller, whose raw events repeat its named ones.
    Pad* find_unmapped(SDL_JoystickID instance);
    int number_of(const Pad& pad) const { return static_cast<int>(&pad - pads_.data()); }
    void set(Pad* pad, PadButton button, bool pressed);
    void lean(Pad* pad, PadButton button, int amount);
    void move_axis(Pad* pad, int axis, int value);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::vector<InputEvent>& events_;
    std::array<Pad, 8> pads_;
};

} // namespace tutti::engine
