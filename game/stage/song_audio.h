#pragma once

#include "engine/audio/sound.h"
#include "engine/base/file_stamp.h"
#include "engine/base/task_queue.h"
#include "engine/media/audio_track.h"
#include "game/stage/play_setup.h"
#include "game/stage/skin_sounds.h"

namespace tutti::stage {

/// A chart's own sound, opened. A file that cannot be read becomes a warning, and the song plays without it.
class SongAudio {
public:
    /// `skin` is as `Look::skin`.
    explicit SongAudio(const PlaySetup& setup, const std::string& skin = {});

    /// Whether another setup would open the same files, unchanged, so that its music need not be touched.
    bool serves(const PlaySetup& setup) const;
    /// Takes the sounds of another skin, if it is another.
    void wear(const games::Game& playfield, const std::string& skin);
    const SkinSounds& skin() const { return skin_; }

    /// With every stem moved earlier by `chart_offset`.
    std::vector<engine::Stem> stems(SongTime chart_offset = {}) const;
    /// Indices into `stems`.
    const std::vector<std::size_t>& player_voices() const { return player_voices_; }
    /// Null unless the chart has such a sound, and it could be read.
    const engine::Sound* keysound(std::int32_t index) const;

    /// A chart with no sound of its own plays to a metronome.
    bool is_silent() const { return stems_.empty() && !has_keysounds_; }
    /// By the files' headers until they have been measured, which begins at once in the background.
    SongTime end() const;
    void wait_until_measured() const;
    /// It grows if a stem turns out to be broken as it is decoded.
    std::vector<std::string> warnings() const;

private:
    void load_keysounds(engine::Mp3Start start);

    std::vector<charts::AudioStem> stem_files_;
    std::vector<std::filesystem::path> keysound_files_;
    std::vector<FileStamp> stem_stamps_;
    std::vector<engine::Stem> stems_;
    std::vector<std::size_t> player_voices_;
    std::vector<engine::Sound> keysounds_;
    bool has_keysounds_ = false;
    SkinSounds skin_;
    std::vector<std::string> warnings_;
    mutable Task<void> measuring_;
    TaskQueue tasks_;
};

/// No play or rendering is longer.
inline constexpr std::chrono::hours max_play_length{6};

/// Where a play is over: at `to`, at the chart's stop, or when both the music and the notes have ended.
SongTime end_of_play(const PlaySetup& setup, const SongAudio& audio);

/// Throws std::runtime_error, saying what to do, if the stretch is empty or past `max_play_length`.
void require_playable_length(SongTime start, SongTime end);

} // namespace tutti::stage
