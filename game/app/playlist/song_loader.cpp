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
    : load_(std::move(load)), tasks_(std::move(on_ready)) {}

void SongLoader::want(std::size_t song) {
    if (std::exchange(wanted_, song) != song || !preparing_.pending()) {
        preparing_ = tasks_.run([this, song](const std::stop_token& stop) { return prepare(song, stop); });
    }
}

std::optional<PreparedSong> SongLoader::take() {
    return preparing_.ready() ? std::optional(preparing_.take()) : std::nullopt;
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
