#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_setup.h"

/// Between the player's profile and a play.
namespace tutti::stage {

class Stage;

Volumes volumes_from(const profile::Settings& settings);
/// From the settings in force.
Preferences preferences_for(const profile::Profile& profile, const PlaySetup& setup);

playfields::NoteSpeed note_speed_of(const Stage& stage);
/// By one step of its playfield's range: `direction` is -1 or 1.
void step_note_speed(Stage& stage, int direction);

/// Saves the note speed that the player chose in the middle of a play.
void remember_note_speed(ui::Shell& shell, profile::Profile& profile, const Stage& stage);
/// The same, and the chart's offset too.
void remember(ui::Shell& shell, profile::Profile& profile, const Stage& stage);

} // namespace tutti::stage
