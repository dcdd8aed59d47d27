#include "tools/demos/music/mixdown.h"

#include "tools/demos/synth/modules.h"
#include "tools/demos/synth/studio.h"

#include <tuple>

namespace tutti::demos {
namespace {

constexpr double target_lufs = -14;
/// Leaves room for the encoder's overshoot, and for hit sounds.
constexpr double ceiling_decibels = -2.5;

Stereo perform(const Song& song, const Part& part) {
    constexpr double legato = 0.9;
    std::map<std::tuple<int, double, unsigned>, Mono> recorded;
    const auto take = [&](const Note& note, unsigned number) -> const Mono& {
        Mono& sound = recorded[{note.pitch, note.length, number}];
        if (sound.empty()) {
            sound =
                part.instrument({to_hertz(note.pitch), legato * note.length * song.beat_seconds(), number});
        }
        return sound;
    };
    Stereo track(to_samples(song.duration()));
    for (const Note& note : part.notes) {
        const double start = song.seconds(note.beat);
        if (part.wide) {
            lay(track, take(note, 0), start, Frame{1, 0.2} * note.velocity);
            lay(track, take(note, 1), start, Frame{0.2, 1} * note.velocity);
        } else {
            lay(track, take(note, 0), start, Frame{1 - part.pan, 1 + part.pan} * note.velocity);
        }
    }
    track.resize(to_samples(song.duration())); // Cuts what rings past the end.
    return track;
}

/// Dips a track under each kick drum, which clears the low end and makes chords pump.
void side_chain(Stereo& track, const Song& song, double depth) {
    const double recovery = 0.45 * song.beat_seconds();
    const Mono dip = synthesise(recovery, [&](double time) {
        return depth * rise(time, 0.004) * (1 + std::cos(std::numbers::pi * time / recovery)) / 2;
    });
    for (const Note& note : song.notes(Seat::kick)) {
        const std::size_t start = to_samples(song.seconds(note.beat));
        for (std::size_t i = 0; i < dip.size(); ++i) {
            track.at(start + i) = track.at(start + i) * (1 - dip[i]);
        }
    }
}

Stereo mix_parts(const Song& song, const std::vector<Seat>& seats) {
    Stereo mix(to_samples(song.duration()));
    Stereo to_reverb = mix;
    Stereo to_echo = mix;
    for (const Seat seat : seats) {
        const Part& part = song.parts().at(seat);
        Stereo track = perform(song, part);
        side_chain(track, song, part.duck);
        const double fader = from_decibels(target_lufs + part.level - loudness(track));
        blend(mix, track, fader);
        blend(to_reverb, track, fader * part.reverb);
        blend(to_echo, track, fader * part.echo);
    }
    blend(mix, echo(to_echo, 3 * sixteenth * song.beat_seconds()));
    blend(mix, reverberate(to_reverb));
    return mix;
}

/// Levels, limits and fades all stems alike, going by their sum.
void master(std::vector<Stereo>& stems) {
    constexpr double fade_samples = sample_rate;
    Stereo sum(stems.front().size());
    for (const Stereo& stem : stems) {
        blend(sum, stem);
    }
    const double gain = from_decibels(target_lufs - loudness(sum));
    const Mono limits = limiter_gains(sum, from_decibels(ceiling_decibels) / gain);
    for (Stereo& stem : stems) {
        for (std::size_t i = 0; i < stem.size(); ++i) {
            stem[i] = stem[i] * (gain * limits[i] * rise(static_cast<double>(stem.size() - i), fade_samples));
        }
    }
}

} // namespace

std::vector<Stereo> mix_down(const Song& song, const std::vector<Seat>& soloists) {
    std::vector<Seat> band;
    for (const auto& [seat, part] : song.parts()) {
        if (!part.notes.empty() && std::find(soloists.begin(), soloists.end(), seat) == soloists.end()) {
            band.push_back(seat);
        }
    }
    std::vector<Stereo> stems{mix_parts(song, band)};
    for (const Seat soloist : soloists) {
        stems.push_back(mix_parts(song, {soloist}));
    }
    master(stems);
    return stems;
}

} // namespace tutti::demos
