#pragma once

#include "engine/media/ffmpeg/input_file.h"

namespace tutti::engine::ffmpeg {

/// Finds the picture that shows at any time. It keeps one picture of look-ahead, since only the next
/// one tells when this one ends.
class VideoDecoder {
public:
    /// Throws MediaError.
    explicit VideoDecoder(const std::filesystem::path& path);

    const InputFile& file() const { return file_; }

    /// Throws MediaError if the file has no picture at all.
    void move_to(std::chrono::microseconds time);

    /// The current picture shows from `start` until just before `end`; the last one never ends.
    std::chrono::microseconds start() const { return start_; }
    std::chrono::microseconds end() const { return end_; }

    /// Converts the current picture into `target`, whose size and format the caller has set.
    void convert(AVFrame& target);

private:
    bool seeking_is_quicker(std::chrono::microseconds time) const;
    void restart_before(std::chrono::microseconds time);
    void decode_next();
    void step();

    InputFile file_;
    Handle<AVCodecContext> decoder_;
    Handle<AVPacket> packet_ = own(av_packet_alloc());
    Handle<AVFrame> current_ = own(av_frame_alloc());
    Handle<AVFrame> next_ = own(av_frame_alloc());
    Handle<SwsContext> scaler_;
    std::chrono::microseconds frame_period_;
    std::chrono::microseconds start_{0};
    std::chrono::microseconds end_{0};
};

} // namespace tutti::engine::ffmpeg
