#include "game/app/mat_menus.h"

#include "game/profile/settings/settings.h"

namespace tutti::app {

using engine::PadButton;

MatMenus::MatMenus(const profile::Settings& settings) {
    for (const profile::Layout layout : profile::common_layouts()) {
        const profile::LaneInputs meanings = profile::menu_buttons(layout);
        for (std::size_t lane = 0; lane < meanings.size(); ++lane) {
            const profile::LaneInputs lanes = settings.inputs_for(profile::InputDevice::pad, layout);
            for (const profile::Button& panel : lanes.at(lane)) {
                panels_.try_emplace(std::get<PadButton>(panel), std::get<PadButton>(meanings[lane].front()));
            }
        }
    }
}

engine::InputEvent MatMenus::translate(engine::InputEvent event) const {
    auto* pad = std::get_if<engine::PadEvent>(&event.what);
    if (pad == nullptr || pad->button < PadButton::first_numbered || pad->spare) {
        return event;
    }
    if (const auto panel = panels_.find(pad->button); panel != panels_.end()) {
        pad->button = panel->second;
    } else if (engine::is_numbered(pad->button)) {
        // A mat's other buttons come in pairs, such as Select and Start: 9 and 10 on most.
        const int number = static_cast<int>(pad->button) - static_cast<int>(PadButton::first_numbered) + 1;
        pad->button = number % 2 == 0 ? PadButton::a : PadButton::b;
    }
    return event;
}

} // namespace tutti::app
