#pragma once

#include "engine/audio/mixing/signal.h"
#include "engine/audio/mixing/stream.h"

namespace tutti::engine::mixing {

/// A stem being played.
struct StemStream {
    std::shared_ptr<Stream> stream;
    std::int64_t offset = 0; ///< In frames.
    float gain = 1;
};

/// The sum of a song's stems at their own speed. One cursor reads them all, so they cannot drift apart.
class StemMix {
public:
    explicit StemMix(const std::vector<StemStream>& stems = {});

    bool empty() const { return channels_.empty(); }

    /// Positions are song frames.
    void move_to(std::int64_t position);

    void set_gain(std::size_t stem, float gain, std::int64_t ramp_frames);
    void schedule_gain(std::size_t stem, float gain, std::int64_t position);
    void reset_gains();

    /// Fills at most a block.
    void read(std::span<Stereo> out);

private:
    struct Channel {
        StemStream stem;
        Ramp gain;
    };

    struct GainChange {
        std::int64_t position = 0;
        std::size_t stem = 0;
        float gain = 1;
    };

    void apply_first_change();
    void add_stems(std::span<Stereo> out);

    std::vector<Channel> channels_;
    std::vector<GainChange> changes_; ///< By position. Never grows past its first capacity.
    std::int64_t position_ = 0;
};

} // namespace tutti::engine::mixing
