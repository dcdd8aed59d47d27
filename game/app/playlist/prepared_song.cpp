#include "game/app/playlist/prepared_song.h"

#include "engine/media/audio_analysis.h"
#include "game/stage/song_audio.h"

namespace tutti::app {

PreparedSong prepare_song(const std::function<stage::PlaySetup()>& load, const std::stop_token& stop) {
    try {
        PreparedSong prepared{.setup = load()};
        const stage::SongAudio audio(prepared.setup);
        if (audio.is_silent()) {
            return {.problem = audio.warnings().empty() ? "it has no music" : audio.warnings().front()};
        }
        prepared.length = stage::end_of_play(prepared.setup, audio);
        prepared.gain = engine::levelling_gain(engine::integrated_loudness(audio.stems(), stop));
        return prepared;
    } catch (const std::exception& error) {
        return {.problem = *error.what() != '\0' ? error.what() : "it could not be read"};
    }
}

} // namespace tutti::app
