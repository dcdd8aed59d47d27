#include "engine/audio/true_peak_limiter.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace tutti::engine {

TruePeakLimiter::TruePeakLimiter(double ceiling) : ceiling_(full_scale * std::pow(10, ceiling / 20)) {
    for (std::size_t quarter = 0; quarter < between_.size(); ++quarter) {
        for (int tap = 0; tap < taps; ++tap) {
            // A sinc under a Hann window.
            const double angle = std::numbers::pi * (tap - taps / 2.0 + static_cast<double>(quarter + 1) / 4);
            between_[quarter][tap] = std::sin(angle) / angle * std::pow(std::cos(angle / taps), 2);
        }
    }
}

void TruePeakLimiter::process(std::span<const PcmFrame> in, std::vector<PcmFrame>& out) {
    // No wave through the samples is this many times as high as they are.
    constexpr double most_overshoot = 2.5;
    for (const PcmFrame next : in) {
        history_[frame_ % (delay + 1)] = next;
        if (std::max(std::abs(next.left), std::abs(next.right)) * most_overshoot > ceiling_) {
            last_loud_ = frame_;
        }
        const double gain = smoothed(frame_ - last_loud_ < taps ? ceiling_ / std::max(peak(), ceiling_) : 1);
        if (const PcmFrame oldest = before(delay); frame_ >= delay) {
            out.push_back({static_cast<std::int16_t>(std::lrint(oldest.left * gain)),
                           static_cast<std::int16_t>(std::lrint(oldest.right * gain))});
        }
        ++frame_;
    }
}

double TruePeakLimiter::peak() const {
    std::array<PcmFrame, taps> window;
    for (int tap = 0; tap < taps; ++tap) {
        window[tap] = before(tap);
    }
    double highest = std::max(std::abs(window[taps / 2].left), std::abs(window[taps / 2].right));
    for (const auto& filter : between_) {
        double left = 0;
        double right = 0;
        for (int tap = 0; tap < taps; ++tap) {
            left += filter[tap] * window[tap].left;
            right += filter[tap] * window[tap].right;
        }
        highest = std::max({highest, std::abs(left), std::abs(right)});
    }
    return highest;
}

/// The least gain that any frame in the history needs, averaged over the attack: it has come all the way down
/// before the first frame that shapes a peak leaves.
double TruePeakLimiter::smoothed(double needed) {
    // A frame: a time constant of 100 ms.
    constexpr double release = 1 - 10.0 / sample_rate;
    // Too little to change a sample, and far above the numbers that are slow to work with.
    constexpr double least_cut = 1e-7;
    while (!needs_.empty() && needs_.back().gain >= needed) {
        needs_.pop_back();
    }
    needs_.push_back({frame_, needed});
    if (needs_.front().frame < frame_ - delay) {
        needs_.pop_front();
    }
    cut_ = std::max({cut_ * release, 1 - needs_.front().gain, least_cut});
    cut_sum_ += cut_ - std::exchange(cuts_[frame_ % attack_frames], cut_);
    return 1 - cut_sum_ / attack_frames;
}

} // namespace tutti::engine
