#pragma once

#include "engine/platform/input_event.h"
#include "game/profile/settings/bindings.h"

namespace tutti::app {

enum class InputDevice : bool { keyboard, pad };

/// A key or button that was pressed to be bound.
struct PressedInput {
    /// As the settings store it.
    std::string name;
    /// A second mat has the buttons of the first, so its lanes share their names.
    bool of_another_pad = false;
};

/// Nothing unless the event is a fresh press on that kind of device.
std::optional<PressedInput> pressed_input(const engine::InputEvent& event, InputDevice device);

/// Gives a lane one more input, which no other lane keeps; or takes it away, if the lane has it already.
void toggle_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input);

/// Makes an input the lane's only one. Returns false, and changes nothing, if a lane to its left has it.
bool assign_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input);

/// What the player's own keyboard or pad has printed on it. Call it on the main thread.
std::string input_label(const std::string& name);

} // namespace tutti::app
