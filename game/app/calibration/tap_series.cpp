#include "game/app/calibration/tap_series.h"

#include <algorithm>
#include <cmath>

namespace tutti::app {
namespace {

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

bool TapSeries::add(std::chrono::microseconds time) {
    constexpr std::size_t least_taps = 4;
    if (complete() || time + earliest < next_beat_ * beat) {
        return false;
    }
    const std::int64_t number = (time + earliest) / beat;
    next_beat_ = number + 1;
    taps_.push_back({std::chrono::duration<double, std::milli>(time - number * beat).count()});
    if (taps_.size() >= least_taps) {
        estimate_afresh();
    }
    return true;
}

void TapSeries::estimate_afresh() {
    // Three standard deviations, in median absolute deviations, which strays cannot widen.
    constexpr double stray_deviations = 3 * 1.4826;
    constexpr double never_stray_ms = 20;
    constexpr double widest_steady_spread_ms = 35;
    const auto each = [this](auto&& measure) {
        std::vector<double> values(taps_.size());
        std::ranges::transform(taps_, values.begin(), measure, &Tap::late_ms);
        return values;
    };
    const double middle = median_of(each([](double late) { return late; }));
    const double deviation = median_of(each([&](double late) { return std::abs(late - middle); }));

    std::vector<double> kept;
    for (Tap& tap : taps_) {
        tap.stray = std::abs(tap.late_ms - middle) > std::max(stray_deviations * deviation, never_stray_ms);
        if (!tap.stray) {
            kept.push_back(tap.late_ms);
        }
    }
    const double offset = median_of(kept);
    double squares = 0;
    for (const double late : kept) {
        squares += (late - offset) * (late - offset);
    }
    const double spread = std::sqrt(squares / static_cast<double>(kept.size()));
    estimate_ = {offset, spread, spread <= widest_steady_spread_ms && 4 * kept.size() >= 3 * taps_.size()};
}

} // namespace tutti::app
