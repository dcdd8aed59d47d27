#include "game/app/mat_menus.h"

#include <algorithm>

namespace tutti::app {

using engine::PadButton;

PadButton menu_button(const profile::Settings& settings, const engine::PadEvent& pad) {
    if (pad.button < PadButton::first_numbered || pad.spare) {
        return pad.button;
    }
    for (const profile::Layout layout : profile::common_layouts()) {
        const profile::LaneInputs meanings = profile::menu_buttons(layout);
        const profile::LaneInputs panels = settings.inputs_for(profile::InputDevice::pad, layout);
        for (std::size_t lane = 0; lane < meanings.size(); ++lane) {
            if (std::ranges::count(panels.at(lane), profile::Button(pad.button)) > 0) {
                return std::get<PadButton>(meanings[lane].front());
            }
        }
    }
    if (!engine::is_numbered(pad.button)) {
        return pad.button;
    }
    // A mat's other buttons come in pairs, such as Select and Start: 9 and 10 on most.
    const int number = static_cast<int>(pad.button) - static_cast<int>(PadButton::first_numbered) + 1;
    return number % 2 == 0 ? PadButton::a : PadButton::b;
}

} // namespace tutti::app
