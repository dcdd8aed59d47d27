#pragma once

#include "game/app/settings/settings_pages.h"

namespace tutti::app {

/// Rows that open the tap-along screens and the key test.
std::vector<SettingRow> calibration_rows(ui::Shell& shell, profile::Profile& profile);

/// Opens a dialog with those, unless the player has been offered them before.
void offer_calibration(ui::Shell& shell, profile::Profile& profile);

} // namespace tutti::app
