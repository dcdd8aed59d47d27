#include "game/app/calibration/offer_calibration.h"

#include "game/app/calibration/key_test_screen.h"
#include "game/app/calibration/tap_screen.h"
#include "game/ui/widgets/dialog.h"

#include <algorithm>
#include <utility>

namespace tutti::app {

std::vector<SettingRow> calibration_rows(ui::Shell& shell, profile::Profile& profile) {
    const auto tap_along = [&shell, &profile](Sense sense) {
        return [&shell, &profile, sense] { shell.open<TapScreen>(shell, profile, sense); };
    };
    return {{{.label = "Tap along to the sound", .accept = tap_along(Sense::hearing)},
             "Measures the audio offset from your taps to a click. Do it once for each sound device."},
            {{.label = "Tap along to the picture", .accept = tap_along(Sense::sight)},
             "Measures the visual offset from your taps to silent, falling notes."},
            {{.label = "Test keys and buttons", .accept = [&shell] { shell.open<KeyTestScreen>(shell); }},
             "Shows what is held down, and so which keys your keyboard cannot hold together."}};
}

void offer_calibration(ui::Shell& shell, profile::Profile& profile) {
    if (std::exchange(profile.settings.calibration_offered, true)) {
        return;
    }
    profile.save(shell);
    const auto dialog = std::make_shared<const ui::Screen*>();
    const auto close = [&shell, dialog] { shell.close(**dialog); };
    ui::DialogContent offer{.title = "Get in time", .detail = "Half a minute now, or later in the settings"};
    std::ranges::transform(calibration_rows(shell, profile), std::back_inserter(offer.options),
                           &SettingRow::option);
    offer.options.push_back({.label = "On to the songs", .accept = close});
    *dialog = &shell.open<ui::Dialog>(shell, std::move(offer));
}

} // namespace tutti::app
