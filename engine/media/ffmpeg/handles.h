#pragma once

#include "engine/media/ffmpeg/api.h"

#include <filesystem>
#include <memory>
#include <new>
#include <string_view>

namespace tutti::engine::ffmpeg {

struct Release {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVCodecParserContext* parser) const { av_parser_close(parser); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwrContext* resampler) const { swr_free(&resampler); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
};

template <typename Object>
using Handle = std::unique_ptr<Object, Release>;

/// Takes the result of an allocating call.
template <typename Object>
Handle<Object> own(Object* object) {
    if (object == nullptr) {
        throw std::bad_alloc();
    }
    return Handle<Object>(object);
}

inline constexpr AVRational microsecond{1, 1'000'000};

/// Passes on a call's result, or throws MediaError("PATH: doing: FFmpeg's reason") if it is an error.
int check(int result, const std::filesystem::path& path, std::string_view doing);

enum class Range { limited, full };

/// `matrix` is an SWS_CS_ value, for whichever side is YUV.
void set_colours(SwsContext& scaler, int matrix, Range from, Range to);

/// FFmpeg would otherwise print to the terminal.
void silence_log();

} // namespace tutti::engine::ffmpeg
