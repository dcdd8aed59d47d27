#pragma once

#include "engine/audio/mixing/signal.h"

#include <cmath>

namespace tutti::engine::mixing {

/// Keeps the mix within full scale. Below the knee it changes nothing, bit for bit; above it, peaks bend
/// toward full scale and the gain recovers slowly. It looks no frames ahead, so it adds no latency.
class Limiter {
public:
    PcmFrame operator()(Stereo frame) {
        envelope_ = std::max({envelope_ * release, std::abs(frame.left), std::abs(frame.right), knee});
        float scale = full_scale;
        if (envelope_ > knee) {
            const float excess = envelope_ - knee;
            scale *= (knee + headroom * excess / (headroom + excess)) / envelope_;
        }
        return {static_cast<std::int16_t>(std::lrint(frame.left * scale)),
                static_cast<std::int16_t>(std::lrint(frame.right * scale))};
    }

private:
    static constexpr float knee = 0.9F;
    static constexpr float headroom = 0.999F - knee;
    /// A frame: a time constant of 100 ms, long enough not to follow the waves of a bass note.
    static constexpr float release = 1 - 10.0F / sample_rate;

    float envelope_ = knee;
};

} // namespace tutti::engine::mixing
