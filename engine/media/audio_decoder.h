#pragma once

#include "engine/media/pcm.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace tutti::engine {

/// Where time zero of an MP3 is. Other formats ignore this.
enum class Mp3Start {
    gapless,   ///< At the first sample that was encoded.
    stepmania, ///< 25 to 51 ms before it: the encoder delay is kept and an `Info` frame plays as silence.
};

/// Decodes the sound of a local audio or video file to 48 kHz stereo, a piece at a time.
class AudioDecoder {
public:
    /// Reads only the headers. Throws MediaError.
    explicit AudioDecoder(const std::filesystem::path& path, Mp3Start mp3_start = Mp3Start::gapless);
    ~AudioDecoder();

    /// As the headers give or suggest it.
    std::optional<std::chrono::microseconds> stated_duration() const;

    /// Starts at `time` without decoding all that is before it. Good to a few milliseconds, where
    /// reading from the start is exact. Call it before the first `read`.
    void skip_to(std::chrono::microseconds time);

    /// The next frames, valid until the next call; empty at the end. Damaged packets become silence.
    std::span<const PcmFrame> read();

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The length of a file's sound by its headers, without decoding it; zero if they do not tell.
/// Throws MediaError.
std::chrono::microseconds probe_audio_duration(const std::filesystem::path& path);

} // namespace tutti::engine
