#include "engine/media/audio_track.h"

#include "engine/media/media_error.h"
#include "engine/media/media_limits.h"

#include <fmt/core.h>

namespace tutti::engine {
namespace {

constexpr std::int64_t max_track_frames = frames_in(max_track_duration);

[[noreturn]] void refuse_long_track(const std::filesystem::path& path) {
    throw MediaError(path, fmt::format("longer than the limit of {} minutes", max_track_duration.count()));
}

} // namespace

AudioTrack::AudioTrack(const std::filesystem::path& path, const TrackOptions& options)
    : blocks_(max_track_frames / block_frames + 1),
      begin_(std::clamp<std::int64_t>(frames_in(options.from), 0, max_track_frames)), end_(begin_) {
    auto decoder = std::make_unique<AudioDecoder>(path, options.mp3_start);
    stated_duration_ = std::min(decoder->stated_duration().value_or(stated_duration_), options.to);
    if (stated_duration_ > max_track_duration) {
        refuse_long_track(path);
    }
    thread_ = std::thread([this, path, options, decoder = std::move(decoder)] {
        try {
            decode(path, *decoder, options);
        } catch (const std::exception& failure) {
            error_ = failure.what();
        }
        const std::lock_guard lock(mutex_);
        complete_ = true;
        progressed_.notify_all();
    });
}

AudioTrack::~AudioTrack() {
    abandoned_ = true;
    thread_.join();
}

void AudioTrack::decode(const std::filesystem::path& path, AudioDecoder& decoder,
                        const TrackOptions& options) {
    decoder.skip_to(duration_of_frames(begin_));
    const std::int64_t last = frames_in(options.to);
    while (!abandoned_ && end_ < last) {
        const auto frames = decoder.read();
        if (frames.empty() && end_ == 0) {
            throw MediaError(path, "no sound could be decoded");
        }
        if (frames.empty()) {
            return;
        }
        if (end_ + std::ssize(frames) > max_track_frames) {
            refuse_long_track(path);
        }
        append(frames.first(std::min<std::int64_t>(std::ssize(frames), last - end_)));
    }
}

void AudioTrack::append(std::span<const PcmFrame> frames) {
    while (!frames.empty()) {
        auto& block = blocks_[end_ / block_frames];
        if (block == nullptr) {
            block = std::make_unique<Block>();
        }
        const std::int64_t offset = end_ % block_frames;
        const auto count = std::min<std::int64_t>(std::ssize(frames), block_frames - offset);
        std::copy_n(frames.begin(), count, block->begin() + offset);
        frames = frames.subspan(count);
        end_ += count;
        if (offset + count == block_frames) {
            const std::lock_guard lock(mutex_);
            progressed_.notify_all();
        }
    }
}

std::chrono::microseconds AudioTrack::duration() const {
    return complete_ ? duration_of_frames(end_) : std::max(stated_duration_, duration_of_frames(end_));
}

bool AudioTrack::is_decoded_to(std::chrono::microseconds time) const {
    return complete_ || frames_in(time) <= end_;
}

void AudioTrack::wait_until_decoded(std::chrono::microseconds time) const {
    std::unique_lock lock(mutex_);
    progressed_.wait(lock, [&] { return is_decoded_to(time); });
}

std::string AudioTrack::error() const {
    return complete_ ? error_ : std::string();
}

void AudioTrack::read(std::int64_t first, std::span<PcmFrame> out) const {
    std::fill(out.begin(), out.end(), PcmFrame{});
    const auto last = std::min<std::int64_t>(first + std::ssize(out), end_);
    for (std::int64_t frame = std::max(first, begin_); frame < last;) {
        const std::int64_t offset = frame % block_frames;
        const std::int64_t count = std::min(last - frame, block_frames - offset);
        std::copy_n(blocks_[frame / block_frames]->begin() + offset, count, out.begin() + (frame - first));
        frame += count;
    }
}

} // namespace tutti::engine
