#include "engine/media/writers.h"

#include "engine/media/ffmpeg/output_file.h"
#include "engine/media/media_error.h"
#include "engine/media/media_limits.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <vector>

namespace tutti::engine {
namespace ffmpeg {
namespace {

class Writer final : public VideoWriter {
public:
    explicit Writer(const std::filesystem::path& path) : file_(path, "wav") {
        sound_ = file_.add_stream(file_.make_sound_encoder(AV_CODEC_ID_PCM_S16LE, AV_SAMPLE_FMT_S16));
        file_.start();
    }

    Writer(const std::filesystem::path& path, const VideoFormat& format) : file_(path, "mp4") {
        add_video(format);
        auto sound = file_.make_sound_encoder(AV_CODEC_ID_AAC, AV_SAMPLE_FMT_FLTP);
        sound->bit_rate = sound_bits_a_second;
        // The default coder is several times slower, and no better at this bit rate.
        av_opt_set(sound->priv_data, "aac_coder", "fast", 0);
        // These save bits by changing the wave, which raises its peaks by over a decibel.
        for (const char* tool : {"aac_pns", "aac_is", "aac_tns"}) {
            av_opt_set(sound->priv_data, tool, "0", 0);
        }
        sound_ = file_.add_stream(std::move(sound));
        file_.start();
    }

    void write_picture(std::span<const std::uint8_t> rgba) override {
        const int row_bytes = picture_->width * 4;
        if (std::ssize(rgba) != std::int64_t{row_bytes} * picture_->height) {
            throw MediaError(file_.path(), "a picture is not of the video's size");
        }
        check(av_frame_make_writable(picture_.get()), file_.path(), "cannot encode");
        const std::array<const std::uint8_t*, 4> planes{rgba.data()};
        const std::array<int, 4> strides{row_bytes};
        sws_scale(converter_.get(), planes.data(), strides.data(), 0, picture_->height, picture_->data,
                  picture_->linesize);
        picture_->pts = pictures_written_++;
        file_.encode(video_, picture_.get());
    }

    void write_sound(std::span<const PcmFrame> frames) override {
        // AAC takes blocks of one size, and PCM of any.
        const int block_frames = sound_.context->frame_size > 0 ? sound_.context->frame_size : sample_rate;
        for (const PcmFrame& frame : frames) {
            sound_block_.push_back(frame);
            if (std::ssize(sound_block_) == block_frames) {
                write_sound_block();
            }
        }
    }

    void finish() override {
        write_sound_block();
        if (video_.context != nullptr) {
            file_.encode(video_, nullptr);
        }
        file_.encode(sound_, nullptr);
        file_.finish();
    }

private:
    static constexpr int sound_bits_a_second = 384'000;
    static constexpr double most_bits_a_second = 200e6;
    static constexpr int largest_fps_term = 1'001'000;

    void add_video(const VideoFormat& format) {
        const auto [shorter, longer] = std::minmax(format.width, format.height);
        if (shorter < 1 || longer > max_video_side || !(format.fps >= 1 && format.fps <= max_video_fps)) {
            throw MediaError(file_.path(),
                             fmt::format("a video must be 1 to {} pixels a side, at 1 to {} fps",
                                         max_video_side, max_video_fps));
        }
        // FFmpeg lists encoders for hardware that the machine may lack, so the first that starts is taken.
        for (const char* name :
             {"libx264", "libopenh264", "h264_mf", "h264_videotoolbox", "h264_nvenc", "h264_amf"}) {
            try {
                if (const AVCodec* codec = avcodec_find_encoder_by_name(name)) {
                    video_ = file_.add_stream(make_video_encoder(codec, format));
                    break;
                }
            } catch (const MediaError&) {
                continue;
            }
        }
        if (video_.context == nullptr) {
            throw MediaError(file_.path(),
                             "this FFmpeg has no H.264 encoder for a video of this size: x264 takes "
                             "any, and others need an even width and height");
        }
        prepare_conversion(*video_.context);
    }

    Handle<AVCodecContext> make_video_encoder(const AVCodec* codec, const VideoFormat& format) const {
        auto video = file_.make_encoder(codec);
        video->width = format.width;
        video->height = format.height;
        // 4:2:0 plays everywhere, but cannot have an odd side.
        const bool even = format.width % 2 == 0 && format.height % 2 == 0;
        video->pix_fmt = even ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_YUV444P;
        video->framerate = av_d2q(format.fps, largest_fps_term);
        video->time_base = av_inv_q(video->framerate);
        video->color_range = AVCOL_RANGE_MPEG;
        video->colorspace = AVCOL_SPC_BT709;
        video->color_primaries = AVCOL_PRI_BT709;
        video->color_trc = AVCOL_TRC_BT709;
        video->thread_count = 0;
        if (av_opt_set(video->priv_data, "crf", "18", 0) >= 0) {
            av_opt_set(video->priv_data, "preset", "veryfast", 0);
        } else {
            // Only x264 aims at a quality. The others get a bound on their coarseness, and bits to spare.
            constexpr double bits_a_pixel = 0.25;
            constexpr int coarsest_quantiser = 20;
            video->bit_rate = std::llround(
                std::min(bits_a_pixel * format.width * format.height * format.fps, most_bits_a_second));
            video->qmin = 1;
            video->qmax = coarsest_quantiser;
            video->gop_size = static_cast<int>(2 * format.fps);
        }
        return video;
    }

    void prepare_conversion(const AVCodecContext& video) {
        picture_->width = video.width;
        picture_->height = video.height;
        picture_->format = video.pix_fmt;
        check(av_frame_get_buffer(picture_.get(), 0), file_.path(), "cannot encode");
        converter_ = own(sws_getContext(video.width, video.height, AV_PIX_FMT_RGBA, video.width, video.height,
                                        video.pix_fmt, SWS_BILINEAR, nullptr, nullptr, nullptr));
        set_colours(*converter_, SWS_CS_ITU709, Range::full, Range::limited);
    }

    void write_sound_block() {
        file_.encode_sound(sound_, sound_block_, sound_frames_written_);
        sound_frames_written_ += std::ssize(sound_block_);
        sound_block_.clear();
    }

    OutputFile file_;
    OutputFile::Encoder video_;
    OutputFile::Encoder sound_;
    Handle<SwsContext> converter_;
    Handle<AVFrame> picture_ = own(av_frame_alloc());
    std::vector<PcmFrame> sound_block_;
    std::int64_t pictures_written_ = 0;
    std::int64_t sound_frames_written_ = 0;
};

} // namespace
} // namespace ffmpeg

std::unique_ptr<SoundWriter> create_wav(const std::filesystem::path& path) {
    return std::make_unique<ffmpeg::Writer>(path);
}

std::unique_ptr<VideoWriter> create_mp4(const std::filesystem::path& path, const VideoFormat& format) {
    return std::make_unique<ffmpeg::Writer>(path, format);
}

} // namespace tutti::engine
