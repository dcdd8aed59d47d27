#pragma once

#include "engine/media/audio_decoder.h"
#include "engine/media/media_limits.h"

#include <atomic>
#include <mutex>
#include <stop_token>
#include <string>

namespace tutti::engine {

/// A file of sound, and what is known of it. It holds no samples: each reader has a decoder of its own.
/// Any thread may use it.
class AudioTrack {
public:
    /// Reads the headers. Throws MediaError.
    explicit AudioTrack(std::filesystem::path path, Mp3Start mp3_start = Mp3Start::gapless);

    /// Opens the file when it is first read. It throws nothing: an error ends the sound, and the track keeps
    /// it.
    class Reader {
    public:
        /// The track must outlive it.
        explicit Reader(const AudioTrack& track) : track_(track) {}

        /// Fills `out` from frame `first` on, with silence before and after the sound. Returns how much of
        /// `out` lies before the end.
        std::int64_t read(std::int64_t first, std::span<PcmFrame> out);

    private:
        const AudioTrack& track_;
        std::unique_ptr<AudioDecoder> decoder_;
        std::int64_t end_ = frames_in(max_track_duration); ///< There is nothing from here on.
    };

    /// What the headers say, until it has been measured.
    std::chrono::microseconds duration() const { return duration_; }
    /// Finds the exact length, and any error on the way, by decoding a moment here and there.
    void measure(const std::stop_token& stop = {}) const;

    /// Why the sound ends early; empty if it does not.
    std::string error() const;

private:
    void fail(const std::exception& failure) const;

    std::filesystem::path path_;
    Mp3Start mp3_start_;
    mutable std::atomic<std::chrono::microseconds> duration_;
    mutable std::mutex mutex_;
    mutable std::string error_;
};

/// A track placed in a song.
struct Stem {
    std::shared_ptr<const AudioTrack> track;
    std::chrono::microseconds offset{0}; ///< The song time at which the track's start sounds.
    float gain = 1;
};

} // namespace tutti::engine
