#include "charts/formats/mania/osu_map.h"
#include "charts/formats/mania/writers.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/scroll_changes.h"
#include "charts/formats/writing/tempo_steps.h"
#include "charts/formats/writing/tidy.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace tutti::charts::mania {
namespace {

/// The game keeps its times in 32 bits.
constexpr std::chrono::milliseconds latest_time(std::numeric_limits<std::int32_t>::max());
/// These would end a name's field.
constexpr std::string_view field_ends = ",:\"";

SongTime whole_ms(SongTime time) {
    return std::chrono::round<std::chrono::milliseconds>(time);
}

/// A note's fields from `hitSound` on.
struct SoundFields {
    int bits = 0;
    std::string sample = "0:0:0:0:";
};

std::string object_line(int lanes, int lane, SongTime time, std::optional<SongTime> end,
                        const SoundFields& sound = {}) {
    return fmt::format("{},192,{},{},{},{}{}\n", (2 * lane + 1) * field_width / (2 * lanes),
                       milliseconds_text(time), end ? hold_bit : tap_bit, sound.bits,
                       end ? milliseconds_text(*end) + ":" : "", sound.sample);
}

/// Red lines for the tempo, and the green ones that make the notes travel as they did.
class TimingText {
public:
    explicit TimingText(Conversion& conversion)
        : conversion_(conversion), speeds_(scroll_speeds(conversion.chart.scroll, 0)) {
        for (const TempoStep& step : steps_of(conversion.chart.tempo)) {
            add_tempo(step);
        }
        if (tempos_.empty()) {
            tempos_.emplace_back();
        }
    }

    /// `end` is that of the last note.
    std::string text(SongTime end) {
        const double base = osu_base_bpm(tempos_, end);
        // A speed starts at the next whole microsecond, and so up to one after its red line.
        constexpr SongTime settled(2);
        std::string text;
        auto speed = speeds_.begin() + 1;
        for (auto tempo = tempos_.begin(); tempo != tempos_.end(); ++tempo) {
            const SongTime start = from_ms(tempo->ms);
            const auto green_line = [&](const std::string& ms, double factor) {
                const double length = -100 / velocity(factor * base / tempo->bpm);
                return line(ms, rounded(length, conversion_.is_own ? 1e-6 : -length * 1e-5), *tempo, false);
            };
            for (; speed != speeds_.end() && speed->time < start - settled; ++speed) {
                text += green_line(milliseconds_text(speed->time), speed->factor);
            }
            text += line(decimal(tempo->ms), ms_a_minute / tempo->bpm, *tempo, true);
            if (const double factor = factor_at(speeds_, start + settled);
                std::abs(factor * base / tempo->bpm - 1) > 1e-5) {
                text += green_line(decimal(tempo->ms), factor);
            }
            const SongTime until = tempo + 1 == tempos_.end() ? latest_time : from_ms(tempo[1].ms) - settled;
            for (; speed != speeds_.end() && speed->time < until; ++speed) {
                if (speed->time > start + settled) {
                    text += green_line(milliseconds_text(speed->time), speed->factor);
                }
            }
        }
        return text;
    }

private:
    void add_tempo(const TempoStep& step) {
        const double ms = rounded(step.seconds * 1000, conversion_.slack);
        if (std::abs(ms) >= static_cast<double>(latest_time.count())) {
            return;
        }
        const double bpm = bpm_of_beat(ms_a_minute / step.bpm);
        const double beats = std::max(std::round(step.meter.bar_beats()), 1.0);
        conversion_.lose_if(std::abs(bpm / step.bpm - 1) > 1e-9, "tempos are kept from 1 to 10,000 BPM");
        conversion_.lose_if(beats != step.meter.bar_beats(), "bars become a whole number of beats");
        if (!tempos_.empty() && tempos_.back().ms >= ms) {
            tempos_.pop_back();
        }
        tempos_.push_back({ms, bpm, beats, step.starts_bar() ? step.meter.lines : Meter::Lines::after_first});
    }

    double velocity(double wanted) {
        const double kept = std::clamp(wanted, slowest_velocity, fastest_velocity);
        conversion_.lose_if(std::abs(kept - wanted) > 1e-4,
                            "scroll speeds are kept from 0.01 to 10 times the tempo's own");
        return kept;
    }

    static std::string line(const std::string& ms, double beat_ms, const TempoPoint& tempo, bool is_red) {
        const bool skips_line = is_red && tempo.lines != Meter::Lines::all;
        return fmt::format("{},{},{},1,0,100,{:d},{}\n", ms, decimal(beat_ms), tempo.beats_in_bar, is_red,
                           skips_line ? no_first_bar_line : 0);
    }

    Conversion& conversion_;
    std::vector<ScrollSpeed> speeds_;
    std::vector<TempoPoint> tempos_;
};

class OsuWriter {
public:
    explicit OsuWriter(Conversion& conversion)
        : conversion_(conversion), song_(conversion.song), chart_(conversion.chart), media_(conversion) {}

    std::string text() {
        copy_hit_samples();
        // A line at a time, so that files get their names in one order on every system.
        std::string text = "osu file format v14\n" + general();
        text += metadata() + difficulty();
        text += events();
        const std::string objects = hit_objects();
        media_.place_jacket();
        return text + "\n[TimingPoints]\n" + TimingText(conversion_).text(end_) + objects;
    }

private:
    /// Only these must keep their names, so they go first.
    void copy_hit_samples() {
        std::set<std::int32_t> copied;
        for (const NoteDetails& details : chart_.details) {
            for (const NoteSound& sound : details.sounds) {
                if (!sound.is_music && sound.keysound >= 0 && copied.insert(sound.keysound).second) {
                    const std::filesystem::path& file =
                        chart_.keysounds[static_cast<std::size_t>(sound.keysound)];
                    media_.copy_as(file, utf8_of(file.stem()));
                }
            }
        }
    }

    std::string general() {
        const std::string music = media_.copy_music();
        conversion_.lose_if(!music.empty() && !to_lower(music).ends_with(".mp3") &&
                                !to_lower(music).ends_with(".ogg"),
                            "osu! itself wants .mp3 or .ogg; the music is copied as it is");
        const std::optional<SongTime> preview = conversion_.preview_start();
        return fmt::format("\n[General]\nAudioFilename: {}\nAudioLeadIn: 0\nPreviewTime: {}\nCountdown: 0\n"
                           "SampleSet: Normal\nMode: 3\n",
                           music.empty() ? "virtual" : music,
                           preview ? milliseconds_text(whole_ms(*preview)) : "-1");
    }

    std::string metadata() const {
        const auto own = [&](std::string_view key, const std::string& otherwise) {
            const auto found = song_.metadata.find(key);
            return printable(conversion_.is_own && found != song_.metadata.end() ? found->second : otherwise);
        };
        const auto latin = [](const std::string& text, const std::string& transliterated) {
            return printable(transliterated.empty() ? text : transliterated);
        };
        return fmt::format(
            "\n[Metadata]\nTitle:{}\nTitleUnicode:{}\nArtist:{}\nArtistUnicode:{}\nCreator:{}\n"
            "Version:{}\nSource:{}\nTags:{}\nBeatmapID:{}\nBeatmapSetID:{}\n",
            latin(song_.title, song_.title_translit), own("titleunicode", song_.title),
            latin(song_.artist, song_.artist_translit), own("artistunicode", song_.artist),
            printable(conversion_.credit()),
            chart_.difficulty.empty() && !conversion_.is_own ? "Normal" : printable(chart_.difficulty),
            printable(song_.origin), own("tags", song_.genre), own("beatmapid", "0"),
            own("beatmapsetid", "-1"));
    }

    std::string difficulty() const {
        constexpr double usual = 7;
        return fmt::format(
            "\n[Difficulty]\nHPDrainRate:{}\nCircleSize:{}\nOverallDifficulty:{}\nApproachRate:5\n"
            "SliderMultiplier:1.4\nSliderTickRate:1\n",
            chart_.parameter("hp_drain", usual), chart_.lanes.count,
            chart_.parameter("overall_difficulty", usual));
    }

    std::string events() {
        std::string text = "\n[Events]\n";
        if (const std::string name = media_.copy(media_.background(), field_ends); !name.empty()) {
            text += fmt::format("0,0,\"{}\",0,0\n", name);
        }
        bool has_video = false;
        for (const BackgroundChange& change : chart_.backgrounds) {
            const bool is_video = !has_video && media_kind(change.file) == MediaKind::video;
            if (is_video) {
                text += fmt::format("Video,{},\"{}\"\n", milliseconds_text(whole_ms(change.time)),
                                    media_.copy(change.file, field_ends));
                has_video = true;
            }
            conversion_.lose_if(!is_video && !change.file.empty() && !is_standing_background(change),
                                "background changes but the first video are dropped");
        }
        for (const SoundCue& cue : chart_.sound_cues) {
            if (const std::string name = sound_name(cue.keysound); !name.empty()) {
                text += fmt::format("Sample,{},0,\"{}\",{}\n", milliseconds_text(written(cue.time)), name,
                                    percent(cue.volume));
            }
        }
        return text;
    }

    std::string hit_objects() {
        std::string text = "\n[HitObjects]\n";
        std::map<std::uint32_t, SoundFields> sounds;
        for (const Note& note : conversion_.notes()) {
            if (note.end() >= latest_time || note.time <= -latest_time) {
                throw ConvertError("the chart is too long for osu: its times end after 24 days");
            }
            const auto [sound, is_new] = sounds.try_emplace(note.details);
            if (is_new) {
                sound->second = sound_fields(chart_.details_of(note).sounds);
            }
            const SongTime end = written(note.end());
            const bool is_hold = end > written(note.time);
            conversion_.lose_if(note.hold && !is_hold, "holds of under a millisecond become taps");
            text += object_line(chart_.lanes.count, static_cast<int>(note.lane), written(note.time),
                                is_hold ? std::optional(end) : std::nullopt, sound->second);
            end_ = std::max(end_, end);
        }
        return text;
    }

    SoundFields sound_fields(std::span<const NoteSound> sounds) {
        if (sounds.empty()) {
            return {};
        }
        const int volume = percent(std::ranges::max(sounds, {}, &NoteSound::volume).volume);
        const int own_volume = volume == 100 ? 0 : std::max(volume, 1);
        if (sounds.front().is_music) {
            conversion_.lose_if(sounds.front().keysound < 0,
                                "keysounds whose files were not found are dropped");
            conversion_.lose_if(sounds.size() > 1, "a note keeps only its first keysound");
            return {0, fmt::format("0:0:0:{}:{}", own_volume, sound_name(sounds.front().keysound))};
        }
        // A hit sample's name says all: `soft-hitclap2` is the second clap of the soft set.
        int bits = 0;
        std::array<std::ptrdiff_t, 2> sets{};
        long long index = 0;
        for (const NoteSound& sound : sounds) {
            const auto is_in_name = [&](std::string_view word, std::string_view before) {
                return sound.skin_sound.find(std::string(before).append(word)) != std::string::npos;
            };
            const auto bit =
                std::ranges::find_if(sample_names, [&](auto word) { return is_in_name(word, "-hit"); }) -
                sample_names.begin();
            bits |= 1 << bit;
            sets.at(bit == 0 ? 0 : 1) =
                std::ranges::find_if(set_names,
                                     [&](auto word) { return sound.skin_sound.starts_with(word); }) -
                set_names.begin() + 1;
            if (sound.keysound >= 0) {
                const std::filesystem::path& file =
                    chart_.keysounds[static_cast<std::size_t>(sound.keysound)];
                const std::string stem = utf8_of(file.stem());
                index = parse_integer(stem.substr(stem.find_last_not_of("0123456789") + 1)).value_or(1);
            }
            conversion_.lose_if(sound.keysound < 0 && sound.volume == 0,
                                "blank hit samples are dropped, so the sounds that they silenced are heard");
        }
        return {bits == 1 ? 0 : bits,
                fmt::format("{}:{}:{}:{}:", sets[0] == 1 ? 0 : sets[0], sets[1], index, own_volume)};
    }

    std::string sound_name(std::int32_t keysound) {
        return keysound < 0 ? ""
                            : media_.copy(chart_.keysounds[static_cast<std::size_t>(keysound)], field_ends);
    }

    static int percent(float volume) { return static_cast<int>(std::lround(volume * 100)); }

    /// Only a map's own times may have decimals: the game's editor writes none.
    SongTime written(SongTime time) const { return conversion_.is_own ? time : whole_ms(time); }

    Conversion& conversion_;
    const Song& song_;
    const Chart& chart_;
    MediaCopies media_;
    SongTime end_{};
};

} // namespace

std::vector<Loss> write_osu(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Conversion conversion(song, chart, output,
                          {.lanes = lanes_up_to(most_osu_keys),
                           .music_offset = -music_lead,
                           .features = {early_notes, signatures, speeds, strictness, keysounds, backgrounds,
                                        transliteration, genre, credit, origin, preview}});
    return conversion.finish(OsuWriter(conversion).text());
}

std::string write_osu_notes(const Chart& chart, std::span<const TypedNote> notes) {
    // The reader moves the maps of old versions.
    const SongTime shift = from_ms(chart.parameter("replay_shift", 0));
    std::string text;
    for (const TypedNote& note : notes) {
        const SongTime end = whole_ms(note.time + note.length - shift);
        text += object_line(chart.lanes.count, note.lane, whole_ms(note.time - shift),
                            note.length > SongTime::zero() ? std::optional(end) : std::nullopt);
    }
    return text;
}

} // namespace tutti::charts::mania
