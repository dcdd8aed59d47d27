#include "engine/audio/sound.h"

namespace tutti::engine {

Sound::Sound(std::vector<PcmFrame> frames)
    : frames_(std::make_shared<const std::vector<PcmFrame>>(std::move(frames))) {}

Sound Sound::load(const std::filesystem::path& path, Mp3Start mp3_start, std::chrono::microseconds held) {
    std::vector<PcmFrame> frames(
        frames_in(std::clamp<std::chrono::microseconds>(held, least_held, most_held)));
    const std::size_t count = open_audio(path, mp3_start)->read(0, frames);
    Sound sound({frames.begin(), frames.begin() + static_cast<std::ptrdiff_t>(count)});
    if (count == frames.size()) {
        sound.track_ = std::make_shared<const AudioTrack>(path, mp3_start);
        sound.track_->measure();
    }
    return sound;
}

} // namespace tutti::engine
