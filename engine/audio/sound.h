#pragma once

#include "engine/media/audio_decoder.h"

#include <vector>

namespace tutti::engine {

/// A short sound, decoded whole. Copies share the frames; the default one is empty and plays nothing.
class Sound {
public:
    Sound() = default;
    explicit Sound(std::vector<PcmFrame> frames);

    /// Throws MediaError.
    static Sound load(const std::filesystem::path& path, Mp3Start mp3_start = Mp3Start::gapless);

    std::span<const PcmFrame> frames() const { return frames_ ? *frames_ : std::span<const PcmFrame>(); }

    /// Whether one is a copy of the other.
    bool operator==(const Sound&) const = default;

private:
    std::shared_ptr<const std::vector<PcmFrame>> frames_;
};

/// A number of the caller's choice, by which scheduled sounds are cancelled together.
using SoundGroup = std::uint32_t;

} // namespace tutti::engine
