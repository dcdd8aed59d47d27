#include "game/stage/soundtrack.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::stage {
namespace {

using namespace std::chrono_literals;

constexpr engine::SoundGroup soundtrack_group = 1;
/// Repeats of one sound that come closer than this are heard as one, only louder.
constexpr SongTime least_repeat = 12ms;
constexpr SongTime least_metronome_gap = 60ms;

std::optional<ui::Effect> effect_of(const play::Judgement& judgement, bool has_voices,
                                    ui::HitSound hit_sound) {
    if (judgement.verdict == play::Verdict::mine) {
        return ui::Effect::mine;
    }
    if (!play::is_hit(judgement.verdict)) {
        return has_voices && judgement.verdict != play::Verdict::held ? std::optional(ui::Effect::miss)
                                                                      : std::nullopt;
    }
    if (judgement.flick) {
        return ui::Effect::flick;
    }
    switch (judgement.part) {
    case play::NotePart::checkpoint: return std::nullopt;
    case play::NotePart::knot: return ui::Effect::tick;
    case play::NotePart::head:
        if (judgement.note.skill || judgement.note.kind == charts::NoteKind::ensemble) {
            return ui::Effect::skill;
        }
        break;
    case play::NotePart::end: break;
    }
    const auto& effects = judgement.verdict <= play::Verdict::tier2 ? ui::hit_effects : ui::weak_hit_effects;
    return effects.at(static_cast<std::size_t>(hit_sound));
}

} // namespace

Soundtrack::Soundtrack(engine::Mixer& mixer, const ui::SoundBank& sounds, const SongAudio& audio,
                       PlaySetup setup, SongTime start)
    : mixer_(mixer), sounds_(sounds), audio_(audio), setup_(std::move(setup)),
      countdown_(play::countdown_of(setup_.chart())), ticks_(*setup_.chart().notes), scheduled_until_(start) {
    last_sounded_.fill(play::never);
    if (!setup_.is_live()) {
        PlaySetup ahead = setup_;
        if (ahead.options.autoplay) {
            // What autoplay does next does not depend on what it did, however many notes that was.
            ahead.options.from = std::max(start, ahead.options.from.value_or(start));
        }
        scout_.emplace(std::move(ahead));
        scout_->advance_to(start);
        scout_->session().listen([this](const play::Judgement& hit) { sound_judgement(hit, hit.time); });
    }
}

void Soundtrack::schedule(SongTime now) {
    const SongTime until = now + engine::Mixer::schedule_ahead;
    if (until <= scheduled_until_) {
        return;
    }
    schedule_countdown(until);
    schedule_sound_cues(until);
    if (assists.metronome || audio_.is_silent()) {
        schedule_metronome(until);
    }
    if (assists.tick) {
        schedule_ticks(until);
    }
    if (scout_) {
        scout_->advance_to(until);
        celebrate(scout_->session(), scout_->session().completed_at());
    }
    scheduled_until_ = until;
}

void Soundtrack::join(const play::Session& session) {
    if (!scout_) {
        hits_in_a_row_ = session.tally().combo;
        uncelebrated_from_ = session.finished() ? SongTime::max() : uncelebrated_from_;
    }
}

void Soundtrack::answer(const play::Session& session) {
    if (!scout_) {
        celebrate(session, std::nullopt);
    }
}

void Soundtrack::celebrate(const play::Session& session, std::optional<SongTime> time) {
    if (session.completed_at() < uncelebrated_from_) {
        return;
    }
    uncelebrated_from_ = SongTime::max();
    if (volumes.celebrates && play::is_celebrated(session.tally())) {
        const bool is_perfect = play::lamp_of(session.tally()) == play::Lamp::all_perfect;
        sound(sounds_[is_perfect ? ui::Effect::all_perfect : ui::Effect::full_combo], volumes.hits, time);
    }
}

void Soundtrack::withdraw() {
    mixer_.cancel_sounds(soundtrack_group);
    set_voice_muted(false, std::nullopt);
}

void Soundtrack::schedule_countdown(SongTime until) {
    for (auto cue = std::ranges::lower_bound(countdown_, scheduled_until_, {}, &play::CountdownCue::time);
         cue != countdown_.end() && cue->time < until; ++cue) {
        sound(sounds_[ui::countdown_effects.at(static_cast<std::size_t>(cue->step))], volumes.hits,
              cue->time);
    }
}

void Soundtrack::schedule_metronome(SongTime until) {
    // Times are rounded to microseconds, so a beat may seem to lie a hair before its own time.
    constexpr double beat_tolerance = 1e-3;
    const charts::TempoMap& tempo = setup_.chart().tempo;
    SongTime& last = last_sounded_.at(static_cast<std::size_t>(ui::Effect::metronome));
    while (true) {
        const SongTime earliest = std::max(scheduled_until_, last + least_metronome_gap);
        double beat = std::ceil(tempo.beat_at(earliest) - beat_tolerance);
        beat += tempo.time_at(beat) < earliest ? 1 : 0;
        const SongTime time = std::max(tempo.time_at(beat), earliest);
        if (time >= until) {
            return;
        }
        const bool starts_bar = beat - tempo.bar_at(beat).first_beat < beat_tolerance;
        sound(sounds_[starts_bar ? ui::Effect::metronome_bar : ui::Effect::metronome],
              assists.metronome ? 1 : volumes.music, time);
        last = time;
    }
}

void Soundtrack::schedule_ticks(SongTime until) {
    SongTime& last = last_sounded_.at(static_cast<std::size_t>(ui::Effect::clap));
    if (ticks_.peek() != nullptr && ticks_.peek()->time < scheduled_until_) {
        ticks_.seek(scheduled_until_);
    }
    for (; ticks_.peek() != nullptr && ticks_.peek()->time < until; ticks_.pop()) {
        const charts::Note& note = *ticks_.peek();
        const bool to_hit = !note.fake && note.kind != charts::NoteKind::mine;
        if (to_hit && setup_.chart().lanes.is_human(note.side) && note.time - last >= least_repeat) {
            sound(sounds_[ui::Effect::clap], 1, last = note.time);
        }
    }
}

void Soundtrack::schedule_sound_cues(SongTime until) {
    const std::vector<charts::SoundCue>& cues = setup_.chart().sound_cues;
    for (auto cue = std::ranges::lower_bound(cues, scheduled_until_, {}, &charts::SoundCue::time);
         cue != cues.end() && cue->time < until; ++cue) {
        if (const engine::Sound* keysound = audio_.keysound(cue->keysound)) {
            sound(*keysound, volumes.music * cue->volume, cue->time);
        }
    }
}

void Soundtrack::sound_judgement(const play::Judgement& judgement, std::optional<SongTime> time) {
    const charts::Chart& chart = setup_.chart();
    const bool hit = play::is_hit(judgement.verdict);
    if (!chart.lanes.is_human(judgement.note.side)) {
        // One track of all voices comes back when anybody sings.
        if (chart.audio.size() <= 2) {
            set_voice_muted(false, time);
        }
        return;
    }
    set_voice_muted(!hit && judgement.verdict != play::Verdict::held, time);
    follow_combo(judgement, time);

    const std::vector<charts::NoteSound>& sounds = chart.details_of(judgement.note).sounds;
    float volume = 1;
    if (hit && (!sounds.empty() || audio_.skin().find(games::plain_hit_sound) != nullptr)) {
        // A note with sounds of its own, or of a skin's, makes none when it is let go.
        volume = judgement.part == play::NotePart::head ? play_note_sounds(sounds, judgement.time, time) : 0;
    }
    if (const auto effect = effect_of(judgement, !audio_.player_voices().empty(), volumes.hit_sound);
        effect && volume > 0) {
        SongTime& last = last_sounded_.at(static_cast<std::size_t>(*effect));
        if (judgement.time - last >= least_repeat) {
            last = judgement.time;
            sound(sounds_[*effect], volumes.hits * volume, time);
        }
    }
}

float Soundtrack::play_note_sounds(std::span<const charts::NoteSound> sounds, SongTime judged,
                                   std::optional<SongTime> time) {
    if (sounds.empty()) {
        play_skin_sound(games::plain_hit_sound, 1, judged, time);
    }
    float missing = 0;
    for (const charts::NoteSound& wanted : sounds) {
        if (const engine::Sound* keysound = audio_.keysound(wanted.keysound)) {
            sound(*keysound, (wanted.is_music ? volumes.music : volumes.hits) * wanted.volume, time);
        } else if (!play_skin_sound(wanted.skin_sound, wanted.volume, judged, time) &&
                   !play_skin_sound(games::plain_hit_sound, wanted.volume, judged, time)) {
            missing = std::max(missing, wanted.volume);
        }
    }
    return missing;
}

bool Soundtrack::play_skin_sound(std::string_view name, float volume, SongTime judged,
                                 std::optional<SongTime> time) {
    const engine::Sound* own = audio_.skin().find(name);
    const auto is_repeat = [&](const auto& last) {
        return last.first == own && judged - last.second < least_repeat;
    };
    if (own != nullptr && volume > 0 && std::ranges::none_of(skin_sounded_, is_repeat)) {
        std::shift_right(skin_sounded_.begin(), skin_sounded_.end(), 1);
        skin_sounded_.front() = {own, judged};
        sound(*own, volumes.hits * volume, time);
    }
    return own != nullptr;
}

void Soundtrack::follow_combo(const play::Judgement& judgement, std::optional<SongTime> time) {
    constexpr std::uint64_t shortest_mourned = 20;
    if (play::is_hit(judgement.verdict)) {
        ++hits_in_a_row_;
    } else if (judgement.verdict != play::Verdict::held &&
               std::exchange(hits_in_a_row_, 0) > shortest_mourned) {
        play_skin_sound(games::combo_break_sound, 1, judgement.time, time);
    }
}

void Soundtrack::sound(const engine::Sound& sound, float gain, std::optional<SongTime> time) {
    if (time) {
        mixer_.schedule_sound(sound, *time, gain, soundtrack_group);
    } else {
        mixer_.play_sound(sound, gain);
    }
}

void Soundtrack::set_voice_muted(bool muted, std::optional<SongTime> time) {
    if (std::exchange(voice_muted_, muted) == muted) {
        return;
    }
    for (const std::size_t stem : audio_.player_voices()) {
        if (time) {
            mixer_.schedule_stem_gain(stem, muted ? 0 : 1, *time);
        } else {
            mixer_.set_stem_gain(stem, muted ? 0 : 1);
        }
    }
}

} // namespace tutti::stage
