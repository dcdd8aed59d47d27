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

/// Writes H.264 and AAC. Picture N shows at N / fps and sound starts at zero; feed the two roughly in
/// step. The file appears only on `finish`. Every call may throw MediaError.
class Mp4Writer {
public:
    Mp4Writer(const std::filesystem::path& path, const VideoFormat& format);
    ~Mp4Writer();

    /// Top row first, with no padding.
    void write_picture(std::span<const std::uint8_t> rgba);
    void write_sound(std::span<const PcmFrame> frames);
    void finish();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::engine
