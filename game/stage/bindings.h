#pragma once

#include "engine/platform/key.h"
#include "engine/platform/pad_button.h"

#include <algorithm>
#include <vector>

namespace tutti::stage {

/// Which keys and buttons press which lanes. A lane may have several.
struct Bindings {
    struct KeyBinding {
        engine::Key key = engine::Key::none;
        int lane = 0;
    };
    struct PadBinding {
        /// Which of a pair of mats, as `PadEvent::side`; any pad if negative.
        int side = -1;
        engine::PadButton button = engine::PadButton::a;
        int lane = 0;
    };

    /// A lane's first key is the one shown on it.
    std::vector<KeyBinding> keys;
    std::vector<PadBinding> buttons;

    bool uses(engine::Key key) const { return std::ranges::find(keys, key, &KeyBinding::key) != keys.end(); }
    bool uses(engine::PadButton button) const {
        return std::ranges::find(buttons, button, &PadBinding::button) != buttons.end();
    }
};

} // namespace tutti::stage
