#include "game/app/playlist/prepared_song.h"

#include "engine/media/audio_analysis.h"
#include "game/stage/song_audio.h"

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

PreparedSong prepare_song(const std::function<stage::PlaySetup()>& load, const std::stop_token& stop) {
    try {
        PreparedSong prepared{.setup = load()};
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
