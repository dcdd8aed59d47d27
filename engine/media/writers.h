#pragma once

#include "engine/media/pcm.h"

#include <filesystem>
#include <memory>
#include <span>

namespace tutti::engine {

struct VideoFormat {
    int width = 1280;
    int height = 720;
    double fps = 60;
};

/// The file appears only on `finish`. Creating a writer, and every call of it, may throw MediaError.
class SoundWriter {
public:
    virtual ~SoundWriter() = default;

    virtual void write_sound(std::span<const PcmFrame> frames) = 0;
    virtual void finish() = 0;
};

/// Picture N shows at N / fps and sound starts at zero; feed the two roughly in step.
class VideoWriter : public SoundWriter {
public:
    /// Top row first, with no padding.
    virtual void write_picture(std::span<const std::uint8_t> rgba) = 0;
};

/// 48 kHz 16-bit stereo.
std::unique_ptr<SoundWriter> create_wav(const std::filesystem::path& path);
/// H.264 and AAC.
std::unique_ptr<VideoWriter> create_mp4(const std::filesystem::path& path, const VideoFormat& format);

} // namespace tutti::engine
