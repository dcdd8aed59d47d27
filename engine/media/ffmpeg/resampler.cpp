#include "engine/media/ffmpeg/resampler.h"

#include "engine/media/media_error.h"

#include <array>

namespace tutti::engine::ffmpeg {
namespace {

// A forged rate would make one packet hours long, or the filter enormous.
constexpr int lowest_rate = 1000;
constexpr int highest_rate = 768'000;

} // namespace

void Resampler::restart(AVFrame& frame, int silence) {
    configure(frame);
    check(swr_inject_silence(context_.get(), silence), path_, "cannot be resampled");
}

void Resampler::convert(AVFrame& frame, std::vector<PcmFrame>& out) {
    const Format format{frame.sample_rate, frame.ch_layout.nb_channels, frame.format};
    if (context_ == nullptr || format != format_) {
        flush(out);
        configure(frame);
    }
    append(const_cast<const std::uint8_t**>(frame.extended_data), frame.nb_samples, out);
}

void Resampler::flush(std::vector<PcmFrame>& out) {
    if (context_ != nullptr) {
        append(nullptr, 0, out);
        context_.reset();
    }
}

void Resampler::configure(AVFrame& frame) {
    if (frame.sample_rate < lowest_rate || frame.sample_rate > highest_rate) {
        throw MediaError(path_, "its sample rate is outside 1 to 768 kHz");
    }
    if (frame.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
        av_channel_layout_default(&frame.ch_layout, frame.ch_layout.nb_channels);
    }
    AVChannelLayout stereo;
    av_channel_layout_default(&stereo, 2);
    SwrContext* context = nullptr;
    check(swr_alloc_set_opts2(&context, &stereo, AV_SAMPLE_FMT_S16, sample_rate, &frame.ch_layout,
                              static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr),
          path_, "cannot be resampled");
    auto configured = own(context);
    if (frame.ch_layout.nb_channels == 1) {
        constexpr std::array to_both_sides_at_full_level{1.0, 1.0};
        swr_set_matrix(context, to_both_sides_at_full_level.data(), 1);
    }
    check(swr_init(context), path_, "cannot be resampled");
    context_ = std::move(configured);
    format_ = {frame.sample_rate, frame.ch_layout.nb_channels, frame.format};
}

void Resampler::append(const std::uint8_t** planes, int count, std::vector<PcmFrame>& out) {
    const int room = check(swr_get_out_samples(context_.get(), count), path_, "cannot be resampled");
    const std::size_t before = out.size();
    out.resize(before + room);
    auto* target = reinterpret_cast<std::uint8_t*>(out.data() + before);
    const int made = swr_convert(context_.get(), &target, room, planes, count);
    out.resize(before + check(made, path_, "cannot be resampled"));
}

} // namespace tutti::engine::ffmpeg
