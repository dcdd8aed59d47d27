#include "engine/media/video_decoder.h"

#include "engine/media/ffmpeg/input_file.h"
#include "engine/media/media_error.h"
#include "engine/media/media_limits.h"
#include "engine/media/orientation.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

namespace tutti::engine {
namespace ffmpeg {
namespace {

using namespace std::chrono_literals;

constexpr auto never = std::chrono::microseconds::max();

/// Untagged video is BT.601 up to this height, and BT.709 above it.
constexpr int standard_definition_height = 576;

std::chrono::microseconds frame_period_of(const AVStream& stream) {
    constexpr auto usual_period = 40ms;
    const AVRational fps = stream.r_frame_rate;
    return fps.num > 0 && fps.den > 0 ? std::chrono::microseconds(1s) * fps.den / fps.num : usual_period;
}

int colour_matrix_of(const AVFrame& picture) {
    if (picture.colorspace != AVCOL_SPC_UNSPECIFIED) {
        return picture.colorspace;
    }
    return picture.height > standard_definition_height ? SWS_CS_ITU709 : SWS_CS_ITU601;
}

/// A template, because FFmpeg 6.1 moved it and version 8 has only the new place.
template <typename Stream>
const std::uint8_t* display_matrix_of(const Stream& stream) {
    if constexpr (requires { stream.codecpar->coded_side_data; }) {
        const auto* found = av_packet_side_data_get(
            stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
        return found != nullptr ? found->data : nullptr;
    } else {
        return av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
    }
}

/// To the nearest quarter turn.
Orientation orientation_of(const AVStream& stream) {
    // The stored pixel (p, q) shows at (p, q, 1) times this matrix.
    std::array<std::array<std::int32_t, 3>, 3> matrix{};
    if (const std::uint8_t* stored = display_matrix_of(stream)) {
        std::memcpy(matrix.data(), stored, sizeof matrix);
    }
    const bool transposed = std::llabs(matrix[0][1]) > std::llabs(matrix[0][0]);
    return {transposed, matrix[transposed ? 1 : 0][0] < 0, matrix[transposed ? 0 : 1][1] < 0};
}

/// It keeps one picture of look-ahead, since only the next one tells when this one ends.
class PictureDecoder final : public VideoDecoder {
public:
    PictureDecoder(const std::filesystem::path& path, int max_width, int max_height)
        : file_(path, AVMEDIA_TYPE_VIDEO), orientation_(orientation_of(file_.stream())),
          frame_period_(frame_period_of(file_.stream())) {
        const AVCodecParameters& video = *file_.stream().codecpar;
        if (std::min(video.width, video.height) < 1 || std::max(video.width, video.height) > max_video_side) {
            throw MediaError(path,
                             fmt::format("the video is damaged, or over {} pixels a side", max_video_side));
        }
        decoder_ = file_.open_decoder();
        if (orientation_.transposed) {
            std::swap(max_width, max_height);
        }
        // The container's word on the shape of a pixel, or else the stream's.
        const double pixel_shape = av_q2d(av_guess_sample_aspect_ratio(nullptr, &file_.stream(), nullptr));
        const double width = video.width * (pixel_shape > 0 ? pixel_shape : 1);
        const double height = video.height;
        const double scale = std::min({1.0, max_width / width, max_height / height});
        scaled_->width = std::max(1, static_cast<int>(std::lround(width * scale)));
        scaled_->height = std::max(1, static_cast<int>(std::lround(height * scale)));
        scaled_->format = AV_PIX_FMT_RGBA;
        // The scaler works in whole vectors, so it needs padded rows of its own.
        check(av_frame_get_buffer(scaled_.get(), 0), path, "cannot be shown");
    }

    Facts facts() const override {
        return orientation_.transposed ? Facts{scaled_->height, scaled_->width, file_.duration()}
                                       : Facts{scaled_->width, scaled_->height, file_.duration()};
    }

    Showing read(std::chrono::microseconds time, std::span<std::uint8_t> rgba) override {
        move_to(time);
        convert();
        copy_upright(scaled_->data[0], scaled_->linesize[0], orientation_, rgba, facts().width);
        return {start_, end_};
    }

private:
    void move_to(std::chrono::microseconds time) {
        if (current_->data[0] == nullptr) {
            decode_next();
            if (end_ != never) {
                // An AVI with B-frames stamps its pictures later than its header says.
                file_.move_origin(end_);
                end_ = 0us;
            }
            step();
        }
        if (time < start_ || seeking_is_quicker(time)) {
            restart_before(time);
        }
        while (end_ <= time) {
            step();
        }
        if (current_->data[0] == nullptr) {
            throw MediaError(file_.path(), "no picture could be decoded");
        }
    }

    bool seeking_is_quicker(std::chrono::microseconds time) const {
        if (time - 1s < end_) {
            return false;
        }
        // A seek that lands behind the current picture would only repeat work.
        const AVIndexEntry* keyframe = avformat_index_get_entry_from_timestamp(
            &file_.stream(), file_.timestamp_of(time), AVSEEK_FLAG_BACKWARD);
        constexpr auto longest_keyframe_gap = 10s;
        return time - end_ > longest_keyframe_gap || keyframe == nullptr ||
               file_.time_of(keyframe->timestamp) > end_;
    }

    /// Containers without an index land late, or on no keyframe, so this backs off until it is early enough.
    void restart_before(std::chrono::microseconds time) {
        for (std::chrono::microseconds margin = 0s;; margin = margin * 2 + 500ms) {
            const auto target = time - margin;
            const bool from_the_top = target < 0s;
            if (!file_.seek(target) && from_the_top) {
                file_.seek(0s);
            }
            avcodec_flush_buffers(decoder_.get());
            start_ = std::max(target, 0us) - frame_period_;
            decode_next();
            if (end_ <= time || from_the_top) {
                step();
                start_ = from_the_top ? 0us : start_;
                return;
            }
        }
    }

    void decode_next() {
        while (avcodec_receive_frame(decoder_.get(), next_.get()) < 0) {
            const bool more = file_.read(*packet_);
            if (avcodec_send_packet(decoder_.get(), more ? packet_.get() : nullptr) < 0 && !more) {
                end_ = never;
                return;
            }
        }
        const std::int64_t timestamp = next_->best_effort_timestamp;
        end_ = timestamp == AV_NOPTS_VALUE ? start_ + frame_period_ : file_.time_of(timestamp);
    }

    void step() {
        if (end_ != never) {
            std::swap(current_, next_);
            start_ = end_;
            decode_next();
        }
    }

    void convert() {
        AVFrame& target = *scaled_;
        const AVFrame& picture = *current_;
        scaler_.reset(sws_getCachedContext(scaler_.release(), picture.width, picture.height,
                                           static_cast<AVPixelFormat>(picture.format), target.width,
                                           target.height, static_cast<AVPixelFormat>(target.format),
                                           SWS_BILINEAR, nullptr, nullptr, nullptr));
        if (scaler_ == nullptr) {
            throw MediaError(file_.path(), "its pixel format is not supported");
        }
        const Range range = picture.color_range == AVCOL_RANGE_JPEG ? Range::full : Range::limited;
        set_colours(*scaler_, colour_matrix_of(picture), range, Range::full);
        sws_scale(scaler_.get(), picture.data, picture.linesize, 0, picture.height, target.data,
                  target.linesize);
    }

    InputFile file_;
    Handle<AVCodecContext> decoder_;
    Handle<AVPacket> packet_ = own(av_packet_alloc());
    Handle<AVFrame> current_ = own(av_frame_alloc());
    Handle<AVFrame> next_ = own(av_frame_alloc());
    Handle<AVFrame> scaled_ = own(av_frame_alloc());
    Handle<SwsContext> scaler_;
    Orientation orientation_;
    std::chrono::microseconds frame_period_;
    std::chrono::microseconds start_{0};
    std::chrono::microseconds end_{0};
};

} // namespace
} // namespace ffmpeg

std::unique_ptr<VideoDecoder> open_video(const std::filesystem::path& path, int max_width, int max_height) {
    return std::make_unique<ffmpeg::PictureDecoder>(path, max_width, max_height);
}

} // namespace tutti::engine
