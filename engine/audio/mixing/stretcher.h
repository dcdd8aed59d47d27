#pragma once

#include "engine/audio/mixing/stem_mix.h"

namespace soundtouch {
class SoundTouch;
}

namespace tutti::engine::mixing {

/// Reads stems at another speed with their pitch kept. It reads ahead as far as it needs, so it adds no
/// latency: output frame N is song frame `position + N * rate`. At rate 1 the stems pass untouched.
class Stretcher {
public:
    Stretcher();
    ~Stretcher();

    void restart(StemMix& source, std::int64_t position, double rate);
    /// Fills at most a block.
    void read(StemMix& source, std::span<Stereo> out);

private:
    std::unique_ptr<soundtouch::SoundTouch> processor_;
    bool bypassed_ = true;
};

} // namespace tutti::engine::mixing
