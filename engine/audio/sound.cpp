#include "engine/audio/sound.h"

#include "engine/media/media_error.h"
#include "engine/media/media_limits.h"

#include <fmt/core.h>

namespace tutti::engine {

Sound::Sound(std::vector<PcmFrame> frames)
    : frames_(std::make_shared<const std::vector<PcmFrame>>(std::move(frames))) {}

Sound Sound::load(const std::filesystem::path& path, Mp3Start mp3_start) {
    AudioDecoder decoder(path, mp3_start);
    std::vector<PcmFrame> frames;
    for (auto piece = decoder.read(); !piece.empty(); piece = decoder.read()) {
        frames.insert(frames.end(), piece.begin(), piece.end());
        if (std::ssize(frames) > frames_in(max_sound_duration)) {
            throw MediaError(path, fmt::format("longer than the limit of {} minutes for a sound effect",
                                               max_sound_duration.count()));
        }
    }
    return Sound(std::move(frames));
}

} // namespace tutti::engine
