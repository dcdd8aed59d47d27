#pragma once

#include "game/profile/profile.h"
#include "game/stage/play_request.h"
#include "game/ui/shell.h"

namespace tutti::app {

/// Opens the results of a saved score, from where its replay can be watched. `request` says where the chart
/// and its music are; the score gives the options. If the chart cannot be read it tells the player, and
/// returns false.
bool open_saved_results(ui::Shell& shell, profile::Profile& profile, const profile::SavedScore& saved,
                        const stage::PlayRequest& request);

} // namespace tutti::app
