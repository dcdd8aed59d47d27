#pragma once

namespace tutti::screens {

class App;
class Profile;

/// Opens a dialog with the tap-along screens and the key test, unless the player has been offered them
/// before.
void offer_calibration(App& app, Profile& profile);

} // namespace tutti::screens
