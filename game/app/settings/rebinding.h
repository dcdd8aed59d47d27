#pragma once

#include "engine/platform/input_event.h"
#include "game/profile/settings/bindings.h"

namespace tutti::app {

/// A key or button that was pressed to be bound.
struct PressedInput {
    profile::Button button;
    /// A second mat has the buttons of the first, so its lanes share them.
    bool of_another_pad = false;
};

/// Nothing unless the event is a fresh press on that kind of device.
std::optional<PressedInput> pressed_input(const engine::InputEvent& event, profile::InputDevice device);

/// Gives a lane one more input, which no other lane keeps; or takes it away, if the lane has it already.
void toggle_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input);

/// Makes an input the lane's only one. Returns false, and changes nothing, if a lane to its left has it.
bool assign_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input);

/// What the player's own keyboard or pad has printed on each. Call it on the main thread.
std::vector<std::string> input_labels(const std::vector<profile::Button>& buttons);

} // namespace tutti::app
