#include "engine/media/audio_track.h"

#include "engine/media/media_error.h"

#include <fmt/format.h>

#include <vector>

namespace tutti::engine {
namespace {

MediaError too_long(const std::filesystem::path& path) {
    return {path, fmt::format("longer than the limit of {} minutes", max_track_duration.count())};
}

} // namespace

AudioTrack::AudioTrack(std::filesystem::path path, Mp3Start mp3_start)
    : path_(std::move(path)), mp3_start_(mp3_start), duration_(probe_audio_duration(path_)) {
    if (duration() > max_track_duration) {
        throw too_long(path_);
    }
}

std::int64_t AudioTrack::Reader::read(std::int64_t first, std::span<PcmFrame> out) {
    std::fill(out.begin(), out.end(), PcmFrame{});
    const auto before = std::clamp<std::int64_t>(-first, 0, std::ssize(out));
    const auto wanted = std::min<std::int64_t>(std::ssize(out), end_ - first) - before;
    std::int64_t got = 0;
    try {
        if (wanted > 0) {
            if (decoder_ == nullptr) {
                decoder_ = open_audio(track_.path_, track_.mp3_start_);
            }
            got = static_cast<std::int64_t>(decoder_->read(first + before, out.subspan(before, wanted)));
        }
    } catch (const std::exception& failure) {
        track_.fail(failure);
        decoder_.reset();
    }
    if (got < wanted) {
        end_ = first + before + got;
    }
    return before + got;
}

void AudioTrack::measure(const std::stop_token& stop) const {
    Reader reader(*this);
    std::vector<PcmFrame> piece(sample_rate / 10);
    std::int64_t length = 0;
    for (const std::int64_t stride : {std::int64_t{60} * sample_rate, std::int64_t{5} * sample_rate}) {
        while (!stop.stop_requested() && reader.read(length + stride, std::span(piece).first(1)) > 0) {
            length += stride;
        }
    }
    for (std::int64_t count = 1; count > 0; length += count) {
        if (stop.stop_requested()) {
            return;
        }
        count = reader.read(length, piece);
    }
    duration_ = duration_of_frames(length);
    if (length == 0) {
        fail(MediaError(path_, "no sound could be decoded"));
    } else if (duration() >= max_track_duration) {
        fail(too_long(path_));
    }
}

void AudioTrack::fail(const std::exception& failure) const {
    const std::scoped_lock lock(mutex_);
    if (error_.empty()) {
        error_ = failure.what();
    }
}

std::string AudioTrack::error() const {
    const std::scoped_lock lock(mutex_);
    return error_;
}

} // namespace tutti::engine
