#pragma once

namespace tutti::ui {
class Shell;
}
namespace tutti::profile {
class Profile;
}

namespace tutti::app {

/// Opens a dialog with the tap-along screens and the key test, unless the player has been offered them
/// before.
void offer_calibration(ui::Shell& shell, profile::Profile& profile);

} // namespace tutti::app
