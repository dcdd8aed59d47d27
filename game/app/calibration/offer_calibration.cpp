#include "game/app/calibration/offer_calibration.h"

#include "game/app/calibration/key_test_screen.h"
#include "game/app/calibration/tap_screen.h"
#include "game/ui/widgets/dialog.h"

#include <utility>

namespace tutti::app {

void offer_calibration(ui::Shell& shell, profile::Profile& profile) {
    if (std::exchange(profile.settings.calibration_offered, true)) {
        return;
    }
    profile.save(shell);
    const auto tap_along = [&shell, &profile](Sense sense) {
        return [&shell, &profile, sense] { shell.open<TapScreen>(shell, profile, sense); };
    };
    const auto dialog = std::make_shared<const ui::Screen*>();
    const auto close = [&shell, dialog] { shell.close(**dialog); };
    *dialog = &shell.open<ui::Dialog>(
        shell, ui::DialogContent{
                   .title = "Get in time",
                   .detail = "Half a minute now, or later in the settings",
                   .options = {{.label = "Tap along to the sound", .accept = tap_along(Sense::hearing)},
                               {.label = "Tap along to the picture", .accept = tap_along(Sense::sight)},
                               {.label = "Test keys and buttons",
                                .accept = [&shell] { shell.open<KeyTestScreen>(shell); }},
                               {.label = "On to the songs", .accept = close}},
                   .back = close});
}

} // namespace tutti::app
