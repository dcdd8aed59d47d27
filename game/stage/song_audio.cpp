#include "game/stage/song_audio.h"

#include "engine/media/audio_analysis.h"
#include "engine/media/media_error.h"

#include <fmt/format.h>

#include <map>

namespace tutti::stage {
namespace {

engine::Mp3Start mp3_start(bool keeps_encoder_delay) {
    return keeps_encoder_delay ? engine::Mp3Start::delayed : engine::Mp3Start::gapless;
}

} // namespace

SongAudio::SongAudio(const PlaySetup& setup, const std::string& skin)
    : stem_files_(setup.chart().audio), keysound_files_(setup.chart().keysounds),
      stem_stamps_(stamps_of(stem_files_)), skin_(setup.playfield(), skin) {
    for (const charts::AudioStem& stem : stem_files_) {
        try {
            const engine::Mp3Start start = mp3_start(stem.keep_encoder_delay);
            stems_.push_back({std::make_shared<engine::AudioTrack>(stem.file, start), stem.offset});
            if (stem.part == charts::AudioStem::Part::player_voice) {
                player_voices_.push_back(stems_.size() - 1);
            }
        } catch (const engine::MediaError& error) {
            warnings_.emplace_back(error.what());
        }
    }
    load_keysounds(mp3_start(setup.chart().keeps_encoder_delay));
    measuring_ = tasks_.run([this](const std::stop_token& stop) {
        for (const engine::Stem& stem : stems_) {
            stem.track->measure(stop);
        }
    });
}

void SongAudio::load_keysounds(engine::Mp3Start start) {
    // A chart can name one file ten thousand times.
    std::map<std::filesystem::path, engine::Sound> sounds;
    for (const std::filesystem::path& file : keysound_files_) {
        if (!file.empty()) {
            sounds.try_emplace(file);
        }
    }
    // 132 MiB.
    constexpr SongTime held_in_all = std::chrono::minutes(12);
    for (auto& [file, sound] : sounds) {
        try {
            sound = engine::Sound::load(file, start, held_in_all / std::ssize(sounds));
            has_keysounds_ = true;
        } catch (const engine::MediaError& error) {
            warnings_.emplace_back(error.what());
        }
    }
    for (const std::filesystem::path& file : keysound_files_) {
        keysounds_.push_back(sounds[file]);
    }
}

void SongAudio::wait_until_measured() const {
    if (measuring_.pending()) {
        measuring_.take();
    }
}

bool SongAudio::serves(const PlaySetup& setup) const {
    return stem_files_ == setup.chart().audio && keysound_files_ == setup.chart().keysounds &&
           stem_stamps_ == stamps_of(stem_files_);
}

void SongAudio::wear(const games::Game& playfield, const std::string& skin) {
    if (!skin_.serves(playfield, skin)) {
        skin_ = SkinSounds(playfield, skin);
    }
}

std::vector<engine::Stem> SongAudio::stems(SongTime chart_offset) const {
    std::vector<engine::Stem> moved = stems_;
    for (engine::Stem& stem : moved) {
        stem.offset -= chart_offset;
    }
    return moved;
}

const engine::Sound* SongAudio::keysound(std::int32_t index) const {
    const auto place = static_cast<std::size_t>(index);
    return place < keysounds_.size() && !keysounds_[place].frames().empty() ? &keysounds_[place] : nullptr;
}

SongTime SongAudio::end() const {
    return engine::end_of(stems_);
}

std::vector<std::string> SongAudio::warnings() const {
    std::vector<std::string> all = warnings_;
    all.insert(all.end(), skin_.warnings().begin(), skin_.warnings().end());
    for (const engine::Stem& stem : stems_) {
        if (std::string error = stem.track->error(); !error.empty()) {
            all.push_back(std::move(error));
        }
    }
    return all;
}

SongTime end_of_play(const PlaySetup& setup, const SongAudio& audio) {
    // Time for the last note to be judged, and for its burst to fade.
    constexpr SongTime tail = std::chrono::milliseconds(1500);
    const charts::Chart& chart = setup.chart();
    const SongTime last_cue = chart.sound_cues.empty() ? SongTime{} : chart.sound_cues.back().time;
    const SongTime last_event =
        audio.is_silent() && !chart.events.empty() ? chart.events.back().time : SongTime{};
    const SongTime last = std::max({chart.notes->summary().last, last_cue, last_event});
    const SongTime whole = chart.stop.value_or(std::max({last + tail, audio.end(), chart.lasts_until}));
    return setup.options.to ? std::min(whole, *setup.options.to) : whole;
}

void require_playable_length(SongTime start, SongTime end) {
    if (end <= start) {
        throw std::runtime_error(fmt::format("there is nothing to play from {:g} s: the song ends at {:g} s",
                                             to_seconds(start), to_seconds(end)));
    }
    if (end - start > max_play_length) {
        throw std::runtime_error(fmt::format(
            "the song lasts {:.1f} hours, and the limit is {}; choose a part with --from and --to",
            to_seconds(end - start) / 3600, max_play_length.count()));
    }
}

} // namespace tutti::stage
