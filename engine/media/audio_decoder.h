#pragma once

#include "engine/media/pcm.h"

#include <filesystem>
#include <memory>
#include <span>

namespace tutti::engine {

/// Where time zero of an MP3 is. Other formats ignore this.
enum class Mp3Start {
    gapless, ///< At the first sample that was encoded.
    delayed, ///< 25 to 51 ms before it: the encoder delay is kept and an `Info` frame plays as silence.
};

/// Decodes the sound of a local audio or video file to 48 kHz stereo, in memory that its length does not
/// change.
class AudioDecoder {
public:
    virtual ~AudioDecoder() = default;

    /// As the headers give or suggest it; zero if they do not tell.
    virtual std::chrono::microseconds stated_duration() const = 0;

    /// Fills `out` from frame `first` on, and returns how many frames there were: fewer only at the end.
    /// A frame has the same number in whatever order the file is read. Damaged packets become silence.
    /// Throws MediaError.
    virtual std::size_t read(std::int64_t first, std::span<PcmFrame> out) = 0;
};

/// Reads only the headers. Throws MediaError.
std::unique_ptr<AudioDecoder> open_audio(const std::filesystem::path& path,
                                         Mp3Start mp3_start = Mp3Start::gapless);

inline std::chrono::microseconds probe_audio_duration(const std::filesystem::path& path) {
    return open_audio(path)->stated_duration();
}

} // namespace tutti::engine
