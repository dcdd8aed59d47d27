#pragma once

#include "engine/media/video_decoder.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace tutti::engine {

struct VideoOptions {
    /// Larger pictures are scaled down to fit, keeping their shape.
    int max_width = 1920;
    int max_height = 1080;
    /// Otherwise the last frame stays.
    bool loop = false;
};

struct VideoFrame {
    int width = 0;
    int height = 0;
    std::span<const std::uint8_t> rgba; ///< Top row first, with no padding.
    std::uint64_t serial = 0;           ///< Changes with the pixels: upload them only then.
};

/// Gives the frame of a video for any time, in any order. Decodes ahead on a thread of its own.
/// One thread at a time may ask for frames; a frame is valid until it asks again.
class VideoPlayer {
public:
    /// Throws MediaError.
    explicit VideoPlayer(const std::filesystem::path& path, const VideoOptions& options = {});

    /// Never waits: gives an earlier picture until the right one is decoded, and null before the first.
    /// `time` counts from the video's first frame, which also stands for all times before it.
    const VideoFrame* frame_at(std::chrono::microseconds time) { return show(time, false); }

    /// The right frame, for export. Null only after an error.
    const VideoFrame* wait_for_frame(std::chrono::microseconds time) { return show(time, true); }

    /// Why decoding stopped; empty if it did not.
    std::string error() const;

private:
    // A few pictures are shared between the asker and the decoding thread, which fills them with what shows
    // at the wanted time and just after. The lock guards only the bookkeeping, never decoding.
    struct Slot {
        std::vector<std::uint8_t> pixels;
        VideoFrame frame;
        /// When it shows, with loops unrolled. Equal while the slot is empty or being filled.
        std::chrono::microseconds start{0};
        std::chrono::microseconds end{0};
    };

    struct Job {
        Slot* slot = nullptr;
        std::chrono::microseconds time{0};
    };

    const VideoFrame* show(std::chrono::microseconds time, bool wait);
    const Slot* slot_at(std::chrono::microseconds time) const;
    const Slot* stand_in() const;
    Job next_job();
    void keep_slots_filled(const std::stop_token& stop);
    void fill(const Job& job, std::unique_lock<std::mutex>& lock);

    std::unique_ptr<VideoDecoder> decoder_;
    std::chrono::microseconds duration_;
    bool loop_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::array<Slot, 4> slots_;
    const Slot* shown_ = nullptr;
    std::chrono::microseconds wanted_{0};
    std::uint64_t last_serial_ = 0;
    std::string error_;
    std::jthread thread_;
};

} // namespace tutti::engine
