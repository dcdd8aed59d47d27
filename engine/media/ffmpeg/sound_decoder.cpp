#include "engine/base/shared_file.h"
#include "engine/media/audio_decoder.h"
#include "engine/media/ffmpeg/resampler.h"
#include "engine/media/ffmpeg/sound_packets.h"

#include <numeric>
#include <string>
#include <utility>

namespace tutti::engine {
namespace ffmpeg {
namespace {

/// Whether the MP3 frame before the first one of sound, at `sound_offset`, is tagged "Info".
/// FFmpeg drops that frame and does not tell which tag it bore.
bool follows_info_frame(const std::filesystem::path& path, std::int64_t sound_offset) {
    constexpr std::int64_t largest_frame_bytes = 1441;
    std::string bytes(std::clamp<std::int64_t>(sound_offset, 0, largest_frame_bytes), '\0');
    SharedFile file(path);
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

/// Packets and what they decode to are counted in samples of the file's own rate; frames are the output's.
class SoundDecoder final : public AudioDecoder {
public:
    SoundDecoder(const std::filesystem::path& path, Mp3Start mp3_start)
        : packets_(path), resampler_(path),
          keep_delay_(mp3_start == Mp3Start::delayed && packets_.file().is_one_of("mp3")) {
        start_decoder();
        if (keep_delay_ && packets_.next() && follows_info_frame(path, packets_.packet().pos)) {
            lead_frames_ = frames_of(packets_.end());
        }
        packet_waiting_ = keep_delay_;
    }

    std::chrono::microseconds stated_duration() const override { return packets_.file().duration(); }

    std::size_t read(std::int64_t first, std::span<PcmFrame> out) override {
        // The first sound tells how much of the file's start is the encoder's run-up.
        while (!first_sample_ && decode()) {
        }
        if (!first_sample_) {
            return 0;
        }
        if (first < earliest_ || (packets_.countable() && first > frames_end() + 2 * run_up_frames)) {
            jump_before(first);
        }
        std::int64_t done = 0;
        while (done < std::ssize(out)) {
            const std::int64_t offset = first + done - frames_start_;
            const auto count =
                std::min(std::ssize(out) - done, offset < 0 ? -offset : frames_end() - first - done);
            if (offset < 0) {
                std::fill_n(out.begin() + done, count, PcmFrame{});
            } else if (count > 0) {
                std::copy_n(frames_.begin() + offset, count, out.begin() + done);
            } else if (!decode()) {
                break;
            }
            done += std::max<std::int64_t>(count, 0);
        }
        return done;
    }

private:
    /// A decoder that starts midway needs this long to give what it would have given all along.
    static constexpr std::int64_t run_up_frames = frames_in(std::chrono::milliseconds(600));

    std::int64_t frames_end() const { return frames_start_ + std::ssize(frames_); }
    std::int64_t frames_of(std::int64_t samples) const {
        return av_rescale(samples, sample_rate, packets_.rate());
    }

    void start_decoder() {
        decoder_ = packets_.file().open_decoder(keep_delay_ ? AV_CODEC_FLAG2_SKIP_MANUAL : 0);
        decoder_->pkt_timebase = {1, packets_.rate()};
    }

    void jump_before(std::int64_t frame) {
        const std::int64_t sample =
            av_rescale(frame - lead_frames_ - run_up_frames, packets_.rate(), sample_rate);
        midway_ = sample > 0 && packets_.move_to(first_sample_.value_or(0) + sample);
        if (midway_) {
            avcodec_flush_buffers(decoder_.get());
        } else {
            packets_.rewind();
            start_decoder();
        }
        packet_waiting_ = midway_;
        placed_ = draining_ = false;
        frames_.clear();
        frames_start_ = earliest_ = 0;
        settled_ = midway_ ? frame : 0;
    }

    /// Replaces the frames with the next ones, which may be none. False at the end.
    bool decode() {
        frames_start_ = frames_end();
        earliest_ = std::max(frames_start_, settled_);
        frames_.clear();
        if (avcodec_receive_frame(decoder_.get(), frame_.get()) >= 0) {
            take_frame();
        } else if (!draining_) {
            send_packet();
        } else {
            resampler_.flush(frames_);
            return !frames_.empty();
        }
        return true;
    }

    void send_packet() {
        draining_ = !std::exchange(packet_waiting_, false) && !packets_.next();
        if (avcodec_send_packet(decoder_.get(), draining_ ? nullptr : &packets_.packet()) < 0 || draining_) {
            return;
        }
        const std::int64_t missing = packets_.start() - std::exchange(sent_until_, packets_.end());
        if (!first_sample_) {
            lead_frames_ += frames_of(missing);
        } else if (missing > 0 && packets_.countable()) {
            placed_ = false;
        } else if (missing > 0) {
            frames_start_ += frames_of(missing);
        }
    }

    void take_frame() {
        if (!packets_.confirm(*frame_) && midway_) {
            jump_before(0);
            return;
        }
        if (!std::exchange(placed_, true)) {
            place(frame_->pts == AV_NOPTS_VALUE ? packets_.start() : frame_->pts);
        }
        resampler_.convert(*frame_, frames_);
    }

    void place(std::int64_t sample) {
        if (!first_sample_) {
            first_sample_ = sample;
            // Timestamps are not exact, so they only set the sound against a picture.
            if (const auto time = packets_.time(); time && packets_.file().has_video()) {
                lead_frames_ = frames_in(*time) + frames_of(sample - packets_.start());
            }
        }
        // The resampler starts where a sample and a frame coincide, as it does at the top.
        const int period = packets_.rate() / std::gcd(packets_.rate(), sample_rate);
        const std::int64_t played = std::max<std::int64_t>(sample - *first_sample_, 0);
        resampler_.restart(*frame_, static_cast<int>(played % period));
        frames_start_ = lead_frames_ + frames_of(played - played % period);
    }

    SoundPackets packets_;
    Resampler resampler_;
    bool keep_delay_;
    Handle<AVCodecContext> decoder_;
    Handle<AVFrame> frame_ = own(av_frame_alloc());

    std::optional<std::int64_t> first_sample_; ///< The first that is heard,
    std::int64_t lead_frames_ = 0;             ///< and the frame at which it is.
    std::int64_t sent_until_ = 0;              ///< The end of the last packet that was not damaged.

    std::vector<PcmFrame> frames_;
    std::int64_t frames_start_ = 0;
    std::int64_t settled_ = 0;  ///< Where the run-up after a jump ends.
    std::int64_t earliest_ = 0; ///< The first frame that can be read without a jump.
    bool midway_ = false;       ///< Packets were skipped on the way here.
    bool placed_ = false;
    bool packet_waiting_ = false;
    bool draining_ = false;
};

} // namespace
} // namespace ffmpeg

std::unique_ptr<AudioDecoder> open_audio(const std::filesystem::path& path, Mp3Start mp3_start) {
    return std::make_unique<ffmpeg::SoundDecoder>(path, mp3_start);
}

} // namespace tutti::engine
