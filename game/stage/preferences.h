#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_setup.h"

/// Between the player's profile and a play.
namespace tutti::stage {

class Stage;

Volumes volumes_from(const profile::Settings& settings);
/// From the settings in force.
Preferences preferences_for(const profile::Profile& profile, const PlaySetup& setup);
/// Saves the note speed and chart offset that the player chose in the middle of a play.
void remember(ui::Shell& shell, profile::Profile& profile, const Stage& stage);

} // namespace tutti::stage
