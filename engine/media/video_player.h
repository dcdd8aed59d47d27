#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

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
    ~VideoPlayer();

    /// Never waits: gives an earlier picture until the right one is decoded, and null before the first.
    /// `time` counts from the video's first frame, which also stands for all times before it.
    const VideoFrame* frame_at(std::chrono::microseconds time);

    /// The right frame, for export. Null only after an error.
    const VideoFrame* wait_for_frame(std::chrono::microseconds time);

    /// Why decoding stopped; empty if it did not.
    std::string error() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::engine
