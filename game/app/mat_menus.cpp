#include "game/app/mat_menus.h"

#include "game/profile/settings/settings.h"

namespace tutti::app {

using engine::PadButton;

MatMenus::MatMenus(const profile::Settings& settings) {
    const auto learn = [&](profile::Layout::Family family, const std::vector<PadButton>& meanings) {
        const profile::LaneInputs lanes =
            settings.pad_buttons_for({family, static_cast<int>(meanings.size())});
        for (std::size_t lane = 0; lane < meanings.size(); ++lane) {
            for (const std::string& name : lanes.at(lane)) {
                if (const auto button = engine::pad_button_from_name(name)) {
                    panels_.try_emplace(*button, meanings[lane]);
                }
            }
        }
    };
    learn(profile::Layout::Family::dance,
          {PadButton::left, PadButton::down, PadButton::up, PadButton::right});
    learn(profile::Layout::Family::pump,
          {PadButton::up, PadButton::b, PadButton::a, PadButton::right, PadButton::down});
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
