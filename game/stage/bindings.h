#pragma once

#include "game/profile/settings/bindings.h"

#include <algorithm>

namespace tutti::stage {

struct Binding {
    profile::Button button;
    int lane = 0;
    /// Which of a pair of mats, as `PadEvent::side`; any pad if negative.
    int side = -1;
};

/// Which keys and buttons press which lanes. A lane may have several, and shows its first key.
struct Bindings {
    std::vector<Binding> all;

    bool uses(profile::Button button) const { return std::ranges::count(all, button, &Binding::button) > 0; }
};

} // namespace tutti::stage
