#pragma once

#include "engine/media/audio_track.h"

#include <vector>

namespace tutti::engine {

/// A sound that can start at once, since its start is held decoded. Copies share the frames; the default one
/// is empty and plays nothing.
class Sound {
public:
    /// Time enough to open the file and decode what follows.
    static constexpr std::chrono::milliseconds least_held{250};
    static constexpr std::chrono::milliseconds most_held{5000};

    Sound() = default;
    explicit Sound(std::vector<PcmFrame> frames);

    /// What lies past `held` is decoded each time that it plays. Throws MediaError.
    static Sound load(const std::filesystem::path& path, Mp3Start mp3_start = Mp3Start::gapless,
                      std::chrono::microseconds held = most_held);

    /// Those that are held.
    std::span<const PcmFrame> frames() const { return frames_ ? *frames_ : std::span<const PcmFrame>(); }
    /// Null if all of it is held.
    const std::shared_ptr<const AudioTrack>& track() const { return track_; }
    /// In frames.
    std::int64_t length() const { return track_ ? frames_in(track_->duration()) : std::ssize(frames()); }

    /// Whether one is a copy of the other.
    bool operator==(const Sound&) const = default;

private:
    std::shared_ptr<const std::vector<PcmFrame>> frames_;
    std::shared_ptr<const AudioTrack> track_;
};

/// A number of the caller's choice, by which scheduled sounds are cancelled together.
using SoundGroup = std::uint32_t;

} // namespace tutti::engine
