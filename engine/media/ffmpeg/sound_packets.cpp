#include "engine/media/ffmpeg/sound_packets.h"

#include <algorithm>
#include <iterator>

namespace tutti::engine::ffmpeg {
namespace {

constexpr std::int64_t seconds_between_landmarks = 5;

bool packets_state_their_length(AVCodecID codec) {
    return codec == AV_CODEC_ID_VORBIS || codec == AV_CODEC_ID_OPUS || codec == AV_CODEC_ID_FLAC;
}

bool length_follows_from_size(AVCodecID codec) {
    return codec == AV_CODEC_ID_MP3 || codec == AV_CODEC_ID_MP2 || codec == AV_CODEC_ID_AAC ||
           codec == AV_CODEC_ID_AC3 || av_get_exact_bits_per_sample(codec) >= 8;
}

} // namespace

SoundPackets::SoundPackets(const std::filesystem::path& path)
    : file_(path, AVMEDIA_TYPE_AUDIO), rate_(std::max(file_.stream().codecpar->sample_rate, 1)) {
    const AVCodecID codec = file_.stream().codecpar->codec_id;
    countable_ = packets_state_their_length(codec) || length_follows_from_size(codec);
    numbered_ = file_.is_one_of("flac") ||
                (file_.is_one_of("wav,w64,aiff") && av_get_exact_bits_per_sample(codec) >= 8);
    start_parser();
}

void SoundPackets::start_parser() {
    if (const AVCodecParameters& sound = *file_.stream().codecpar;
        packets_state_their_length(sound.codec_id)) {
        parsed_ = own(avcodec_alloc_context3(nullptr));
        check(avcodec_parameters_to_context(parsed_.get(), &sound), file_.path(), "cannot be decoded");
        parser_ = own(av_parser_init(sound.codec_id));
        parser_->flags |= PARSER_FLAG_COMPLETE_FRAMES;
    }
}

int SoundPackets::count_samples() {
    if (parser_ == nullptr) {
        return av_get_audio_frame_duration2(file_.stream().codecpar, packet_->size);
    }
    std::uint8_t* data = nullptr;
    int size = 0;
    parser_->duration = 0;
    av_parser_parse2(parser_.get(), parsed_.get(), &data, &size, packet_->data, packet_->size, AV_NOPTS_VALUE,
                     AV_NOPTS_VALUE, -1);
    return parser_->duration;
}

bool SoundPackets::next() {
    const std::int64_t byte_before = packet_->pos;
    if (!file_.read(*packet_)) {
        return false;
    }
    timestamp_ = packet_->pts;
    std::int64_t samples = count_samples();
    if (samples <= 0) {
        countable_ = false;
        samples = std::clamp<std::int64_t>(
            av_rescale_q(packet_->duration, file_.stream().time_base, {1, rate_}), 0, rate_);
    }
    const auto stated = time();
    start_ = numbered_ && stated ? av_rescale_q(stated->count(), microsecond, {1, rate_}) : end_;
    end_ = start_ + samples;
    packet_->pts = packet_->dts = start_;
    packet_->duration = samples;

    // Packets of one Ogg page share a position, which singles out only the first.
    const std::int64_t last = landmarks_.empty() ? 0 : landmarks_.back().start;
    if (!numbered_ && stated && start_ >= last + seconds_between_landmarks * rate_ &&
        packet_->pos > byte_before) {
        landmarks_.push_back({start_, end_, packet_->pos, packet_->size, *stated});
    }
    return true;
}

std::optional<std::chrono::microseconds> SoundPackets::time() const {
    return timestamp_ == AV_NOPTS_VALUE ? std::nullopt : std::optional(file_.time_of(timestamp_));
}

bool SoundPackets::confirm(const AVFrame& decoded) {
    countable_ = countable_ && decoded.sample_rate == rate_ && decoded.nb_samples < 2 * (end_ - start_);
    return countable_;
}

bool SoundPackets::move_to(std::int64_t sample) {
    const auto later = std::ranges::upper_bound(landmarks_, sample, {}, &Landmark::start);
    const Landmark* landmark = later == landmarks_.begin() ? nullptr : &*std::prev(later);
    if (!countable_) {
        return false;
    }
    if (numbered_) {
        const bool landed =
            file_.seek(std::chrono::microseconds(av_rescale_q(sample, {1, rate_}, microsecond)));
        if (landed && !next()) {
            return true;
        }
        if (!landed || start_ > sample) {
            rewind();
        }
    } else if (sample < end_ || (landmark != nullptr && landmark->start > end_)) {
        if (landmark == nullptr || !return_to(*landmark)) {
            rewind();
        }
    }
    while (countable_ && end_ <= sample && next()) {
    }
    return countable_;
}

bool SoundPackets::return_to(const Landmark& landmark) {
    constexpr std::chrono::seconds margin{2};
    if (!file_.seek(landmark.time - margin) || !file_.read(*packet_) || packet_->pos >= landmark.byte) {
        return false;
    }
    while (file_.read(*packet_) && packet_->pos < landmark.byte) {
    }
    if (packet_->pos != landmark.byte || packet_->size != landmark.size) {
        return false;
    }
    // The length of a Vorbis packet depends on the one before, so the parser must see this one.
    count_samples();
    packet_->pts = packet_->dts = start_ = landmark.start;
    end_ = landmark.end;
    return true;
}

void SoundPackets::rewind() {
    av_packet_unref(packet_.get());
    file_.rewind();
    start_parser();
    start_ = end_ = 0;
}

} // namespace tutti::engine::ffmpeg
