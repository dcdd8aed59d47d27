#pragma once

#include "engine/platform/input_event.h"

#include <map>

namespace tutti::profile {
struct Settings;
}

namespace tutti::app {

/// Lets a dance mat that has only numbered buttons drive the menus, as the gamepad that it is not.
class MatMenus {
public:
    /// The directions are the panels that the player has bound for four arrows, or else for Pump.
    explicit MatMenus(const profile::Settings& settings);

    /// Any event but a numbered button's stays as it is.
    engine::InputEvent translate(engine::InputEvent event) const;

private:
    std::map<engine::PadButton, engine::PadButton> panels_;
};

} // namespace tutti::app
