#pragma once

#include "game/play/rules/windows.h"

#include <algorithm>
#include <cmath>

namespace tutti::games::mania {

/// How far off an input is, in whole milliseconds of song; a half rounds up.
inline std::int64_t error_ms(SongTime offset) {
    return (std::chrono::abs(offset).count() + 500) / 1000;
}

/// A window for each tier and for a miss, in whole milliseconds of song to either side.
class WholeWindows {
public:
    using Widths = std::array<double, 6>;

    /// Multiplies each width, and rounds it down.
    WholeWindows(const Widths& widths, double factor) {
        constexpr double rounding_slack = 1e-6;
        for (std::size_t tier = 0; tier < widths.size(); ++tier) {
            widths_[tier] = std::floor(widths[tier] * factor + rounding_slack);
        }
    }

    WholeWindows widened(double factor) const { return {widths_, factor}; }

    double width(play::Verdict verdict) const { return widths_[static_cast<std::size_t>(verdict)]; }
    /// The largest offset whose error is inside the window.
    SongTime reach(play::Verdict verdict) const {
        return SongTime(static_cast<SongTime::rep>(width(verdict)) * 1000 + 499);
    }

    /// A miss if it is outside every tier.
    play::Verdict grade(SongTime offset) const {
        const auto error = static_cast<double>(error_ms(offset));
        const auto tier = std::lower_bound(widths_.begin(), widths_.end() - 1, error);
        return static_cast<play::Verdict>(tier - widths_.begin());
    }

    /// The tiers, as the rest of Tutti takes them.
    play::Windows tiers() const {
        using enum play::Verdict;
        const auto edge = [&](play::Verdict tier) { return to_seconds(reach(tier)) * 1000; };
        return {play::Rate(), {edge(tier1), edge(tier2), edge(tier3), edge(tier4), edge(tier5)}};
    }

private:
    Widths widths_{};
};

} // namespace tutti::games::mania
