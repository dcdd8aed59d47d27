#pragma once

#include "engine/media/audio_decoder.h"

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace tutti::engine {

struct TrackOptions {
    Mp3Start mp3_start = Mp3Start::gapless;
    /// For previews: only this part of the file is decoded and the rest is silent. Times do not shift.
    std::chrono::microseconds from{0};
    std::chrono::microseconds to = std::chrono::microseconds::max();
};

/// A song in memory. It decodes on a thread of its own, far faster than it plays, and any thread may read
/// what is there so far.
class AudioTrack {
public:
    /// Returns once the headers are read. Throws MediaError.
    explicit AudioTrack(const std::filesystem::path& path, const TrackOptions& options = {});
    ~AudioTrack();

    /// Exact once the track is complete; until then, what the headers say.
    std::chrono::microseconds duration() const;

    bool complete() const { return complete_; }
    bool is_decoded_to(std::chrono::microseconds time) const;
    void wait_until_decoded(std::chrono::microseconds time = std::chrono::microseconds::max()) const;

    /// Why decoding ended early; empty if it did not.
    std::string error() const;

    /// Copies frames from `first` on, with silence where there are none (yet). Takes no lock.
    void read(std::int64_t first, std::span<PcmFrame> out) const;

private:
    static constexpr std::int64_t block_frames = 1 << 16;
    using Block = std::array<PcmFrame, block_frames>;

    void decode(const std::filesystem::path& path, AudioDecoder& decoder, const TrackOptions& options);
    void append(std::span<const PcmFrame> frames);

    std::vector<std::unique_ptr<Block>> blocks_; ///< Never resized, so that readers need no lock.
    std::chrono::microseconds stated_duration_{0};
    std::int64_t begin_;
    std::atomic<std::int64_t> end_;
    std::atomic<bool> complete_ = false;
    std::atomic<bool> abandoned_ = false;
    std::string error_;
    mutable std::mutex mutex_;
    mutable std::condition_variable progressed_;
    std::thread thread_;
};

/// A track placed in a song.
struct Stem {
    std::shared_ptr<const AudioTrack> track;
    std::chrono::microseconds offset{0}; ///< The song time at which the track's start sounds.
    float gain = 1;
};

} // namespace tutti::engine
