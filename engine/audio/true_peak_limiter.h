#pragma once

#include "engine/media/pcm.h"

#include <array>
#include <deque>
#include <span>
#include <vector>

namespace tutti::engine {

/// Keeps the wave under a ceiling between its samples too, where a player's or a video site's resampler finds
/// peaks that the samples do not show. It looks ahead, so it is for files. Quieter sound passes bit for bit.
class TruePeakLimiter {
    static constexpr int taps = 32;
    static constexpr int attack_frames = 144;

public:
    /// How many frames it holds back.
    static constexpr std::int64_t delay = attack_frames + taps;

    /// `ceiling` is in dBTP.
    explicit TruePeakLimiter(double ceiling);

    /// Appends to `out`.
    void process(std::span<const PcmFrame> in, std::vector<PcmFrame>& out);

private:
    struct Need {
        std::int64_t frame = 0;
        double gain = 1;
    };

    /// Of the wave in the middle of the last `taps` frames.
    double peak() const;
    double smoothed(double needed);
    PcmFrame before(std::int64_t frames) const {
        return history_[(frame_ + delay + 1 - frames) % (delay + 1)];
    }

    double ceiling_;
    std::array<std::array<double, taps>, 3> between_{}; ///< Filters for the wave at each quarter of a frame.
    std::array<PcmFrame, delay + 1> history_{};
    std::int64_t frame_ = 0;
    std::int64_t last_loud_ = -taps;
    std::deque<Need> needs_; ///< Of the frames in the history, each that is less than all after it.
    double cut_ = 0;         ///< One less the gain, as it recovers.
    std::array<double, attack_frames> cuts_{};
    double cut_sum_ = 0;
};

} // namespace tutti::engine
