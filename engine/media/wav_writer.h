#pragma once

#include "engine/media/pcm.h"

#include <filesystem>
#include <memory>
#include <span>

namespace tutti::engine {

/// Writes 48 kHz 16-bit stereo. The file appears only on `finish`. Every call may throw MediaError.
class WavWriter {
public:
    explicit WavWriter(const std::filesystem::path& path);
    ~WavWriter();

    void write(std::span<const PcmFrame> frames);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::engine
