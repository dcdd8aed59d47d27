#pragma once

#include "charts/note_stream.h"
#include "engine/audio/mixer.h"
#include "game/play/events/countdown.h"
#include "game/stage/song_audio.h"
#include "game/stage/take.h"
#include "game/ui/sound_bank.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace tutti::stage {

/// Sounds that help with practice.
struct Assists {
    bool metronome = false;
    /// A clap on each of the player's notes.
    bool tick = false;
};

/// All that sounds in a play besides its music, the same in a window as in a file.
///
/// What is known ahead is scheduled at its exact sample. That includes the hits of autoplay and replays,
/// which a second take plays a little ahead of the one that is shown.
class Soundtrack {
public:
    /// Schedules nothing before `start`. The mixer, sounds and audio must outlive it.
    Soundtrack(engine::Mixer& mixer, const ui::SoundBank& sounds, const SongAudio& audio, PlaySetup setup,
               SongTime start);

    /// Takes up a live play that another soundtrack has followed so far.
    void join(const play::Session& session);
    /// Schedules what is due soon after `now`.
    void schedule(SongTime now);
    /// Answers a live player's judgement at once.
    void answer(const play::Judgement& judgement) { sound_judgement(judgement, std::nullopt); }
    /// Hears how the take that is shown stands, after each step.
    void answer(const play::Session& session);
    /// Takes back what was scheduled, so that another soundtrack can take over with no seek.
    void withdraw();

    Volumes volumes;
    Assists assists;

private:
    void schedule_countdown(SongTime until);
    void schedule_metronome(SongTime until);
    void schedule_ticks(SongTime until);
    void schedule_sound_cues(SongTime until);
    void celebrate(const play::Session& session, std::optional<SongTime> time);
    /// With no time, it sounds at once.
    void sound_judgement(const play::Judgement& judgement, std::optional<SongTime> time);
    /// Returns the volume of the loudest that has no file, or 0.
    float play_note_sounds(std::span<const charts::NoteSound> sounds, SongTime judged,
                           std::optional<SongTime> time);
    /// Returns whether the skin has it.
    bool play_skin_sound(std::string_view name, float volume, SongTime judged, std::optional<SongTime> time);
    void follow_combo(const play::Judgement& judgement, std::optional<SongTime> time);
    void sound(const engine::Sound& sound, float gain, std::optional<SongTime> time);
    void set_voice_muted(bool muted, std::optional<SongTime> time);

    engine::Mixer& mixer_;
    const ui::SoundBank& sounds_;
    const SongAudio& audio_;
    PlaySetup setup_;
    std::vector<play::CountdownCue> countdown_;
    std::optional<Take> scout_;
    charts::NoteStream ticks_;
    /// All before this has been scheduled.
    SongTime scheduled_until_{};
    /// A play that was completed before this has had its celebration.
    SongTime uncelebrated_from_ = scheduled_until_;
    std::array<SongTime, ui::effect_count> last_sounded_{};
    /// The latest of the skin's sounds, and when each was judged.
    std::array<std::pair<const engine::Sound*, SongTime>, 4> skin_sounded_{};
    std::uint64_t hits_in_a_row_ = 0;
    bool voice_muted_ = false;
};

} // namespace tutti::stage
