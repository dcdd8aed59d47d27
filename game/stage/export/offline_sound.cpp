#include "game/stage/export/offline_sound.h"

namespace tutti::stage {

OfflineSound::OfflineSound(const PlaySetup& setup, const SongAudio& audio, Volumes volumes, SongTime start)
    : position_(start) {
    mixer_.load(audio.stems());
    mixer_.set_rate(setup.options.rate);
    mixer_.set_music_volume(volumes.music * static_cast<float>(setup.chart().volume));
    mixer_.seek(start);
    mixer_.play();
    soundtrack_.emplace(mixer_, sounds_, audio, setup, play::countdown_of(setup.chart()), start);
    soundtrack_->volumes = volumes;
}

std::span<const engine::PcmFrame> OfflineSound::render_until(std::int64_t end_frame) {
    constexpr std::size_t block_frames = 1024;
    frames_.resize(static_cast<std::size_t>(std::max<std::int64_t>(end_frame - rendered_, 0)));
    for (std::span<engine::PcmFrame> left = frames_; !left.empty();) {
        const auto block = left.first(std::min(left.size(), block_frames));
        soundtrack_->schedule(position_);
        mixer_.render_offline(block);
        position_ = mixer_.position();
        left = left.subspan(block.size());
    }
    rendered_ += static_cast<std::int64_t>(frames_.size());
    return frames_;
}

} // namespace tutti::stage
