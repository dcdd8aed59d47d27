#include "engine/media/ffmpeg/output_file.h"

#include "engine/media/media_error.h"

#include <fmt/format.h>

#include <cstring>

namespace tutti::engine::ffmpeg {

void OutputFile::Close::operator()(AVFormatContext* format) const {
    avio_closep(&format->pb);
    avformat_free_context(format);
}

OutputFile::OutputFile(std::filesystem::path path, const char* container)
    : path_(std::move(path)), staged_(path_) {
    silence_log();
    std::error_code ignored;
    const auto status = std::filesystem::status(path_, ignored);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
        throw MediaError(path_, "exists and is not a regular file");
    }
    // The prefix keeps a name such as "http:x" from being taken for a URL.
    const std::u8string url = u8"file:" + staged_.path().u8string();
    AVFormatContext* format = nullptr;
    check_write(avformat_alloc_output_context2(&format, nullptr, container,
                                               reinterpret_cast<const char*>(url.c_str())));
    format_.reset(format);
    format_->flags |= AVFMT_FLAG_BITEXACT;
    check_write(avio_open(&format_->pb, format_->url, AVIO_FLAG_WRITE));
}

Handle<AVCodecContext> OutputFile::make_encoder(const AVCodec* codec) const {
    auto context = own(avcodec_alloc_context3(codec));
    if ((format_->oformat->flags & AVFMT_GLOBALHEADER) != 0) {
        context->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    }
    return context;
}

Handle<AVCodecContext> OutputFile::make_sound_encoder(AVCodecID codec_id, AVSampleFormat sample_type) const {
    const AVCodec* codec = avcodec_find_encoder(codec_id);
    if (codec == nullptr) {
        throw MediaError(path_, fmt::format("this FFmpeg has no {} encoder", avcodec_get_name(codec_id)));
    }
    auto context = make_encoder(codec);
    context->sample_fmt = sample_type;
    context->sample_rate = sample_rate;
    context->time_base = {1, sample_rate};
    av_channel_layout_default(&context->ch_layout, 2);
    return context;
}

OutputFile::Encoder OutputFile::add_stream(Handle<AVCodecContext> context) {
    check(avcodec_open2(context.get(), nullptr, nullptr), path_, "cannot start the encoder");
    AVStream* stream = avformat_new_stream(format_.get(), nullptr);
    if (stream == nullptr) {
        throw std::bad_alloc();
    }
    stream->time_base = context->time_base;
    stream->avg_frame_rate = context->framerate;
    check_write(avcodec_parameters_from_context(stream->codecpar, context.get()));
    return {std::move(context), stream};
}

void OutputFile::start() {
    // Puts an MP4's index first, so that it can play while it downloads. Other containers lack the option.
    av_opt_set(format_->priv_data, "movflags", "+faststart", 0);
    check_write(avformat_write_header(format_.get(), nullptr));
}

void OutputFile::encode(Encoder& encoder, const AVFrame* frame) {
    check(avcodec_send_frame(encoder.context.get(), frame), path_, "cannot encode");
    for (;;) {
        const int result = avcodec_receive_packet(encoder.context.get(), packet_.get());
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF) {
            return;
        }
        check(result, path_, "cannot encode");
        packet_->duration = std::max<std::int64_t>(packet_->duration, 1);
        packet_->stream_index = encoder.stream->index;
        av_packet_rescale_ts(packet_.get(), encoder.context->time_base, encoder.stream->time_base);
        check_write(av_interleaved_write_frame(format_.get(), packet_.get()));
    }
}

void OutputFile::encode_sound(Encoder& encoder, std::span<const PcmFrame> frames, std::int64_t first) {
    if (frames.empty()) {
        return;
    }
    const auto frame = own(av_frame_alloc());
    frame->format = encoder.context->sample_fmt;
    frame->nb_samples = static_cast<int>(frames.size());
    frame->pts = first;
    av_channel_layout_default(&frame->ch_layout, 2);
    check_write(av_frame_get_buffer(frame.get(), 0));
    if (frame->format == AV_SAMPLE_FMT_S16) {
        std::memcpy(frame->data[0], frames.data(), frames.size_bytes());
    } else {
        auto* left = reinterpret_cast<float*>(frame->data[0]);
        auto* right = reinterpret_cast<float*>(frame->data[1]);
        for (const PcmFrame& source : frames) {
            *left++ = static_cast<float>(source.left) / full_scale;
            *right++ = static_cast<float>(source.right) / full_scale;
        }
    }
    encode(encoder, frame.get());
}

void OutputFile::finish() {
    check_write(av_write_trailer(format_.get()));
    check_write(avio_closep(&format_->pb));
    if (const std::error_code error = staged_.commit()) {
        throw MediaError(path_, "cannot be written: " + error.message());
    }
}

void OutputFile::check_write(int result) const {
    check(result, path_, "cannot be written");
}

} // namespace tutti::engine::ffmpeg
