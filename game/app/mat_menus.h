#pragma once

#include "engine/platform/input_event.h"
#include "game/profile/settings/settings.h"

namespace tutti::app {

/// Lets a dance mat that has only numbered buttons drive the menus, as the gamepad that it is not. The
/// directions are the panels that the player has bound in the first layout that gives them a meaning.
/// Any other button stays as it is.
engine::PadButton menu_button(const profile::Settings& settings, const engine::PadEvent& pad);

} // namespace tutti::app
