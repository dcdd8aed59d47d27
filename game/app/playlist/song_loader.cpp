#include "game/app/playlist/song_loader.h"

#include "engine/media/audio_analysis.h"
#include "game/stage/song_audio.h"

#include <utility>

namespace tutti::app {
namespace {

engine::Image jacket_of(const charts::Art& art) {
    constexpr int longest_side = 1024;
    for (const std::filesystem::path& file : {art.jacket, art.banner, art.background}) {
        try {
            if (!file.empty()) {
                return engine::shrunk(engine::load_image(file), longest_side);
            }
        } catch (const std::runtime_error&) {
            // A picture that cannot be read is no reason to skip a song.
            continue;
        }
    }
    return {};
}

} // namespace

SongLoader::SongLoader(std::function<stage::PlaySetup(std::size_t)> load, std::function<void()> on_ready)
    : load_(std::move(load)), on_ready_(std::move(on_ready)),
      worker_([this](const std::stop_token& stop) { work(stop); }) {}

void SongLoader::want(std::size_t song) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(wanted_, song) != song) {
        ready_.reset();
        changed_.notify_one();
    }
}

std::optional<PreparedSong> SongLoader::take() {
    const std::scoped_lock lock(mutex_);
    if (ready_) {
        wanted_.reset();
    }
    return std::exchange(ready_, std::nullopt);
}

void SongLoader::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return wanted_ && !ready_; }) && !stop.stop_requested()) {
        const std::size_t song = wanted_.value_or(0);
        lock.unlock();
        PreparedSong prepared = prepare(song, stop);
        lock.lock();
        if (wanted_ == song) {
            ready_ = std::move(prepared);
            on_ready_();
        }
    }
}

PreparedSong SongLoader::prepare(std::size_t song, const std::stop_token& stop) const {
    try {
        PreparedSong prepared{.setup = load_(song)};
        const stage::SongAudio audio(prepared.setup);
        if (audio.is_silent()) {
            return {.problem = audio.warnings().empty() ? "it has no music" : audio.warnings().front()};
        }
        prepared.length = stage::end_of_play(prepared.setup, audio);
        prepared.jacket = jacket_of(prepared.setup.song->art);
        prepared.gain = engine::levelling_gain(engine::integrated_loudness(audio.stems(), stop));
        return prepared;
    } catch (const std::exception& error) {
        return {.problem = *error.what() != '\0' ? error.what() : "it could not be read"};
    }
}

} // namespace tutti::app
