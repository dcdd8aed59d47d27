#include "game/screens/calibration/offer_calibration.h"

#include "game/screens/calibration/key_test_screen.h"
#include "game/screens/calibration/tap_screen.h"
#include "game/screens/widgets/dialog.h"

#include <utility>

namespace tutti::screens {

void offer_calibration(App& app, Profile& profile) {
    if (std::exchange(profile.settings.calibration_offered, true)) {
        return;
    }
    profile.save(app);
    const auto tap_along = [&app, &profile](Sense sense) {
        return [&app, &profile, sense] { app.open<TapScreen>(app, profile, sense); };
    };
    const auto dialog = std::make_shared<const Screen*>();
    const auto close = [&app, dialog] { app.close(**dialog); };
    *dialog = &app.open<Dialog>(
        app,
        DialogContent{.title = "Get in time",
                      .detail = "Half a minute now, or later in the settings",
                      .options = {{.label = "Tap along to the sound", .accept = tap_along(Sense::hearing)},
                                  {.label = "Tap along to the picture", .accept = tap_along(Sense::sight)},
                                  {.label = "Test keys and buttons",
                                   .accept = [&app] { app.open<KeyTestScreen>(app); }},
                                  {.label = "On to the songs", .accept = close}},
                      .back = close});
}

} // namespace tutti::screens
