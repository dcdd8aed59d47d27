#pragma once

#include "engine/media/ffmpeg/handles.h"
#include "engine/media/pcm.h"

#include <vector>

namespace tutti::engine::ffmpeg {

/// Turns decoded sound of any rate and layout, which may change midway, into 48 kHz stereo with no delay.
class Resampler {
public:
    /// `path` is for messages.
    explicit Resampler(std::filesystem::path path) : path_(std::move(path)) {}

    /// Forgets what it holds, and starts on sound like `frame` with some samples of silence.
    void restart(AVFrame& frame, int silence);
    /// Appends to `out`. The last few frames are held back until more come, or until `flush`.
    void convert(AVFrame& frame, std::vector<PcmFrame>& out);
    void flush(std::vector<PcmFrame>& out);

private:
    struct Format {
        int rate = 0;
        int channels = 0;
        int sample_type = 0;

        bool operator==(const Format&) const = default;
    };

    void configure(AVFrame& frame);
    void append(const std::uint8_t** planes, int count, std::vector<PcmFrame>& out);

    std::filesystem::path path_;
    Handle<SwrContext> context_;
    Format format_;
};

} // namespace tutti::engine::ffmpeg
