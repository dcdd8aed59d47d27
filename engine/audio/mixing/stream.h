#pragma once

#include "engine/media/audio_track.h"

#include <array>
#include <limits>
#include <optional>
#include <vector>

namespace tutti::engine::mixing {

/// The few seconds of a track around where it plays. The rendering thread reads them, and never waits, locks
/// or allocates; another thread decodes ahead of it. Positions are frames of the track.
class Stream {
public:
    explicit Stream(std::shared_ptr<const AudioTrack> track) : track_(std::move(track)) {}

    // The rendering thread.

    /// Says where reading will go on.
    void move_to(std::int64_t position) { position_ = position; }
    /// Says that it will not, so that the decoder and the frames are let go.
    void close() { position_ = nowhere; }
    /// Copies frames from `first` on, with silence where there are none (yet), and moves to their end.
    void read(std::int64_t first, std::span<PcmFrame> out);

    /// Whether these frames are decoded. For any thread.
    bool has(std::int64_t first, std::int64_t count) const;

    /// Decodes the piece that is needed soonest, and returns whether one was. For one thread.
    bool decode_ahead();

private:
    static constexpr std::int64_t piece_frames = 4096;
    /// 5.5 s in all, of which 1 s lies behind: a pause goes back to what the listener heard.
    static constexpr std::int64_t pieces_ahead = 52;
    static constexpr std::int64_t pieces_held = 64;
    static constexpr std::int64_t nowhere = std::numeric_limits<std::int64_t>::min();

    /// A thread takes a slot by turning its piece to `taken`. One that finds it taken does without.
    struct Slot {
        static constexpr std::int64_t empty = -1;
        static constexpr std::int64_t taken = -2;

        std::atomic<std::int64_t> piece = empty;
        std::vector<PcmFrame> frames;

        bool take(std::int64_t held) { return held != taken && piece.compare_exchange_strong(held, taken); }
    };

    std::shared_ptr<const AudioTrack> track_;
    std::optional<AudioTrack::Reader> reader_;
    std::atomic<std::int64_t> position_ = nowhere;
    std::array<Slot, pieces_held> slots_;
};

/// A mixer's streams, as the threads that may lock see them.
class Streams {
public:
    /// It is decoded for as long as it is held.
    std::shared_ptr<Stream> open(std::shared_ptr<const AudioTrack> track);
    /// Decodes a piece of each that needs one, and returns whether any did.
    bool decode_ahead();

private:
    std::mutex mutex_;
    std::vector<std::weak_ptr<Stream>> streams_;
};

} // namespace tutti::engine::mixing
