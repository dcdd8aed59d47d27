#include "game/stage/export/offline_sound.h"

namespace tutti::stage {

OfflineSound::OfflineSound(const Export& job, const SongAudio& audio, SongTime start, Output output)
    : limiter_(output.ceiling), length_(output.length), position_(start) {
    mixer_.load(audio.stems(job.chart_offset));
    mixer_.set_rate(job.setup.options.rate);
    mixer_.set_music_volume(job.volumes.music * static_cast<float>(job.setup.chart().volume));
    mixer_.seek(start);
    mixer_.play();
    soundtrack_.emplace(mixer_, sounds_, audio, job.setup, start);
    soundtrack_->volumes = job.volumes;
}

std::span<const engine::PcmFrame> OfflineSound::render_until(std::int64_t end_frame) {
    constexpr std::int64_t block_frames = 1024;
    // The mixer runs ahead by the limiter's delay, so each sound stays on its sample.
    const std::int64_t end = end_frame + engine::TruePeakLimiter::delay;
    frames_.clear();
    std::vector<engine::PcmFrame> block;
    while (rendered_ < end) {
        block.assign(std::min(end - rendered_, block_frames), {});
        soundtrack_->schedule(position_);
        mixer_.render_offline(
            std::span(block).first(std::clamp<std::int64_t>(length_ - rendered_, 0, std::ssize(block))));
        position_ = mixer_.position();
        limiter_.process(block, frames_);
        rendered_ += std::ssize(block);
    }
    return frames_;
}

} // namespace tutti::stage
