#include "engine/media/audio_decoder.h"

#include "engine/media/ffmpeg/input_file.h"
#include "engine/media/ffmpeg/resampler.h"

#include <string>
#include <utility>

namespace tutti::engine {
namespace {

using namespace std::chrono_literals;

/// Whether the MP3 frame before the first one of sound, at `sound_offset`, is tagged "Info".
/// FFmpeg drops that frame and does not tell which tag it bore.
bool follows_info_frame(const std::filesystem::path& path, std::int64_t sound_offset) {
    constexpr std::int64_t largest_frame_bytes = 1441;
    std::string bytes(std::clamp<std::int64_t>(sound_offset, 0, largest_frame_bytes), '\0');
    std::ifstream file(path, std::ios::binary);
    file.seekg(sound_offset - std::ssize(bytes)).read(bytes.data(), std::ssize(bytes));

    // The tag follows the frame's header and side information, whose size goes by version and channels.
    constexpr char sync_byte = '\xff';
    for (const std::size_t tag_offset : {13, 21, 36}) {
        for (auto tag = bytes.find("Info", tag_offset); tag != std::string::npos;
             tag = bytes.find("Info", tag + 1)) {
            if (bytes[tag - tag_offset] == sync_byte) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class AudioDecoder::State {
public:
    State(const std::filesystem::path& path, Mp3Start mp3_start)
        : file_(path, AVMEDIA_TYPE_AUDIO), resampler_(path) {
        const bool keep_delay = mp3_start == Mp3Start::stepmania && file_.is_mp3();
        decoder_ = file_.open_decoder(keep_delay ? AV_CODEC_FLAG2_SKIP_MANUAL : 0);
        packet_waiting_ = file_.read(*packet_);
        place_by_timestamp_ = file_.has_video();
        if (keep_delay && packet_waiting_) {
            const bool has_info = follows_info_frame(path, packet_->pos);
            shortfall_ = has_info ? packet_frames() : 0;
            delay_ = duration_of_frames(shortfall_) - file_.time_of(packet_->pts);
        }
    }

    std::optional<std::chrono::microseconds> stated_duration() const { return file_.duration(); }

    void skip_to(std::chrono::microseconds time) {
        // A decoder needs a few packets to settle.
        constexpr auto run_up = 200ms;
        if (time > 2 * run_up && file_.seek(time - run_up)) {
            packet_waiting_ = false;
            place_by_timestamp_ = true;
            shortfall_ = 0;
        }
        shortfall_ -= frames_in(time);
    }

    std::span<const PcmFrame> read() {
        while (frames_.empty() || delivered_) {
            frames_.clear();
            delivered_ = false;
            if (!decode()) {
                return {};
            }
            const auto excess = std::clamp<std::int64_t>(-shortfall_, 0, std::ssize(frames_));
            frames_.erase(frames_.begin(), frames_.begin() + excess);
            shortfall_ += excess;
        }
        if (shortfall_ > 0) {
            const auto count = std::min<std::int64_t>(shortfall_, sample_rate);
            shortfall_ -= count;
            silence_.resize(count);
            return silence_;
        }
        delivered_ = true;
        return frames_;
    }

private:
    std::int64_t packet_frames() const {
        const auto frames = av_rescale_q(packet_->duration, file_.stream().time_base, {1, sample_rate});
        return std::clamp<std::int64_t>(frames, 0, sample_rate);
    }

    /// Takes one step, which may or may not add frames. False at the end.
    bool decode() {
        const int result = avcodec_receive_frame(decoder_.get(), frame_.get());
        if (result >= 0) {
            if (std::exchange(place_by_timestamp_, false) && frame_->pts != AV_NOPTS_VALUE) {
                shortfall_ += frames_in(file_.time_of(frame_->pts) + delay_);
            }
            resampler_.convert(*frame_, frames_);
            return true;
        }
        if (draining_) {
            resampler_.flush(frames_);
            return !frames_.empty();
        }
        draining_ = !std::exchange(packet_waiting_, false) && !file_.read(*packet_);
        const bool damaged = avcodec_send_packet(decoder_.get(), draining_ ? nullptr : packet_.get()) < 0;
        if (damaged && !draining_ && !place_by_timestamp_) {
            shortfall_ += packet_frames();
        }
        return true;
    }

    ffmpeg::InputFile file_;
    ffmpeg::Resampler resampler_;
    ffmpeg::Handle<AVCodecContext> decoder_;
    ffmpeg::Handle<AVPacket> packet_ = ffmpeg::own(av_packet_alloc());
    ffmpeg::Handle<AVFrame> frame_ = ffmpeg::own(av_frame_alloc());
    std::vector<PcmFrame> frames_;
    std::vector<PcmFrame> silence_;
    /// Frames of silence owed before the next decoded ones; if negative, decoded frames to drop.
    std::int64_t shortfall_ = 0;
    /// How much later than its timestamps the sound plays.
    std::chrono::microseconds delay_{0};
    /// Counting samples is exact and timestamps are not, so they only place the first frame, and only
    /// after a seek or against a picture.
    bool place_by_timestamp_ = false;
    bool packet_waiting_ = false;
    bool delivered_ = false;
    bool draining_ = false;
};

AudioDecoder::AudioDecoder(const std::filesystem::path& path, Mp3Start mp3_start)
    : state_(std::make_unique<State>(path, mp3_start)) {}

AudioDecoder::~AudioDecoder() = default;

std::optional<std::chrono::microseconds> AudioDecoder::stated_duration() const {
    return state_->stated_duration();
}

void AudioDecoder::skip_to(std::chrono::microseconds time) {
    state_->skip_to(time);
}

std::span<const PcmFrame> AudioDecoder::read() {
    return state_->read();
}

std::chrono::microseconds probe_audio_duration(const std::filesystem::path& path) {
    return ffmpeg::InputFile(path, AVMEDIA_TYPE_AUDIO).duration().value_or(0us);
}

} // namespace tutti::engine
