#pragma once

#include "game/ui/screen.h"

#include <algorithm>
#include <cmath>

namespace tutti::ui {

inline float seconds_between(HostTime earlier, HostTime later) {
    return std::chrono::duration<float>(later - earlier).count();
}

/// Moves a value toward its target, at the same pace at any frame rate. It settles in about 0.25 s.
inline float glide(float value, float target, float elapsed_seconds) {
    constexpr float pace = 22;
    return target + (value - target) * std::exp(-pace * std::max(elapsed_seconds, 0.0F));
}

/// From 0 to 1 over `length` seconds, quickly at first.
inline float ease_out(float seconds, float length) {
    const float left = 1 - std::clamp(seconds / length, 0.0F, 1.0F);
    return 1 - left * left * left;
}

} // namespace tutti::ui
