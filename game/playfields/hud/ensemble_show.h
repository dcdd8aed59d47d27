#pragma once

#include "charts/chart.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/playfield.h"

namespace tutti::playfields {

/// How far the interface has given way to the show that follows a successful Ensemble note, from 0 to 1.
/// It is back in full when the show ends, where the next note may be.
inline float show_share(const charts::Chart& chart, const Frame& frame) {
    constexpr float fade_seconds = 0.5F;
    if (!chart.ensemble || !frame.play.extras.ensemble_succeeded) {
        return 0;
    }
    const auto seconds_left = static_cast<float>(to_seconds(chart.ensemble->end - frame.now));
    return std::min(share_of(frame.age_of(chart.ensemble->note), fade_seconds),
                    share_of(seconds_left, fade_seconds));
}

/// Whether hits are filling the Ensemble gauge.
inline bool is_ensemble_time(const charts::Chart& chart, const Frame& frame) {
    return chart.ensemble && frame.now >= chart.ensemble->start && frame.now <= chart.ensemble->note;
}

} // namespace tutti::playfields
