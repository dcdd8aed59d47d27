#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace tutti::engine {

/// Finds the picture that shows at any time of a local video file. Times count from its first picture.
class VideoDecoder {
public:
    struct Facts {
        int width = 0; ///< Of the pictures that `read` gives.
        int height = 0;
        std::chrono::microseconds duration{0}; ///< Zero if the file does not tell.
    };

    /// A picture shows from `start` until just before `end`; the last one never ends.
    struct Showing {
        std::chrono::microseconds start{0};
        std::chrono::microseconds end{0};
    };

    virtual ~VideoDecoder() = default;

    virtual Facts facts() const = 0;
    /// Fills `rgba` top row first, with no padding. Throws MediaError if the file has no picture at all.
    virtual Showing read(std::chrono::microseconds time, std::span<std::uint8_t> rgba) = 0;
};

/// Pictures are upright, with square pixels. Larger ones are scaled down to fit, keeping their shape. Throws
/// MediaError.
std::unique_ptr<VideoDecoder> open_video(const std::filesystem::path& path, int max_width, int max_height);

} // namespace tutti::engine
