#pragma once

#include "engine/media/pcm.h"

#include <array>

namespace tutti::engine::mixing {

/// A frame while it is being mixed. Full scale is 1, and it may go over.
struct Stereo {
    float left = 0;
    float right = 0;

    void add(Stereo other, float gain) {
        left += other.left * gain;
        right += other.right * gain;
    }
    void add(PcmFrame frame, float gain) {
        add(Stereo{static_cast<float>(frame.left), static_cast<float>(frame.right)}, gain / full_scale);
    }
};

/// Every stage works on at most this many frames at a time, so that its buffers have a fixed size.
inline constexpr std::size_t block_frames = 512;
using Block = std::array<Stereo, block_frames>;

/// 2.7 ms: a change spread over this does not click, yet seems instant.
inline constexpr std::int64_t declick_frames = 128;

/// A gain that moves in a straight line.
class Ramp {
public:
    explicit Ramp(float value = 1) : target_(value) {}

    void move_to(float target, std::int64_t frames = declick_frames) {
        step_ = frames > 0 ? (target - value()) / static_cast<float>(frames) : 0;
        target_ = target;
        frames_left_ = frames;
    }

    /// The gain for the next frame.
    float next() {
        if (frames_left_ == 0) {
            return target_;
        }
        --frames_left_;
        return value();
    }

    bool moving() const { return frames_left_ > 0; }

private:
    float value() const { return target_ - step_ * static_cast<float>(frames_left_); }

    float target_;
    float step_ = 0;
    std::int64_t frames_left_ = 0;
};

} // namespace tutti::engine::mixing
