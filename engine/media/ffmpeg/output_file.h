#pragma once

#include "engine/base/staged.h"
#include "engine/media/ffmpeg/handles.h"
#include "engine/media/pcm.h"

#include <span>

namespace tutti::engine::ffmpeg {

/// A container being written under a temporary name, which only `finish` turns into the real one.
/// Every call may throw MediaError.
class OutputFile {
public:
    struct Encoder {
        Handle<AVCodecContext> context;
        AVStream* stream = nullptr;
    };

    OutputFile(std::filesystem::path path, const char* container);

    const std::filesystem::path& path() const { return path_; }

    /// An encoder for the caller to set up and pass to `add_stream`.
    Handle<AVCodecContext> make_encoder(const AVCodec* codec) const;
    /// The same, already set to 48 kHz stereo. `sample_type` is S16 or FLTP.
    Handle<AVCodecContext> make_sound_encoder(AVCodecID codec_id, AVSampleFormat sample_type) const;
    Encoder add_stream(Handle<AVCodecContext> context);

    /// After the streams are added.
    void start();
    /// A null frame ends the stream.
    void encode(Encoder& encoder, const AVFrame* frame);
    /// `first` counts frames from the start of the file.
    void encode_sound(Encoder& encoder, std::span<const PcmFrame> frames, std::int64_t first);
    void finish();

private:
    struct Close {
        void operator()(AVFormatContext* format) const;
    };

    void check_write(int result) const;

    std::filesystem::path path_;
    Staged staged_;
    std::unique_ptr<AVFormatContext, Close> format_;
    Handle<AVPacket> packet_ = own(av_packet_alloc());
};

} // namespace tutti::engine::ffmpeg
