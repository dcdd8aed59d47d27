#pragma once

#include "engine/platform/input_event.h"
#include "engine/platform/subsystem.h"

#include <bitset>
#include <map>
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
    /// Many mats send a button and a direction for one panel. Only the button can tell of a jump on opposite
    /// panels, so this puts it first, for binding, and marks it as spare.
    void end_pump();

private:
    struct Pad {
        /// Open for every device; the controller too for one that SDL has a mapping for.
        std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> joystick{nullptr, SDL_JoystickClose};
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{
            nullptr, SDL_GameControllerClose};
        /// What the mapping makes of each raw control: "b3" may be "x", and "h0.8" "dpleft".
        std::map<std::string, std::string, std::less<>> roles;
        std::bitset<pad_button_count> held;
        bool used = false;
        int side = 0;

        std::string_view role_of(std::string_view control) const;
    };

    void connect(int device);
    void disconnect(Pad& pad);
    Pad* find(SDL_JoystickID instance);
    int number_of(const Pad& pad) const { return static_cast<int>(&pad - pads_.data()); }
    int side_of(const Pad& pad) const;
    void set(Pad& pad, PadButton button, bool pressed);
    void lean(Pad& pad, PadButton button, int amount);
    void move_named_axis(Pad& pad, int axis, int value);
    void move_raw_axis(Pad& pad, int axis, int value);
    void press_raw_button(Pad& pad, int button, bool pressed);
    void move_raw_hat(Pad& pad, int hat, unsigned value);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::vector<InputEvent>& events_;
    /// A slot is free while it has no joystick.
    std::vector<Pad> pads_;
};

} // namespace tutti::engine
