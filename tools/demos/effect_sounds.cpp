#include "tools/demos/effect_sounds.h"

#include "tools/demos/files.h"
#include "tools/demos/synth/instruments.h"
#include "tools/demos/synth/modules.h"

#include <array>

namespace tutti::demos {
namespace {

// Sounds that play over a song are noise and clashing partials, too brief to have a pitch: they suit any key.

/// A rim click with a tambourine's jingle, as loud as `sparkle`.
Mono tap_sound(double knock_hertz, double sparkle) {
    Oscillator knock;
    Noise noise;
    Filter snap;
    Filter low_jingle;
    Filter high_jingle;
    return synthesise(0.12, [&](double time) {
        const double hiss = noise();
        const double jingle = low_jingle.band_pass(hiss, 6200, 6) + high_jingle.band_pass(hiss, 9100, 6);
        const double click = 0.7 * knock.sine(knock_hertz * (1 + decay(time, 0.002))) * decay(time, 0.008) +
                             1.3 * snap.band_pass(hiss, 3 * knock_hertz, 1.5) * decay(time, 0.01);
        return std::tanh(1.8 * (click + sparkle * jingle * decay(time, 0.024)));
    });
}

/// A wood block: three partials that are in no scale, and the stick's own click.
Mono wood_sound(double hertz) {
    std::array<Oscillator, 3> partials;
    Noise noise;
    Filter stick;
    return synthesise(0.08, [&](double time) {
        const double ring = partials[0].sine(hertz) * decay(time, 0.011) +
                            0.6 * partials[1].sine(1.59 * hertz) * decay(time, 0.007) +
                            0.4 * partials[2].sine(2.71 * hertz) * decay(time, 0.004);
        return std::tanh(1.3 * (ring + stick.high_pass(noise(), 2500) * decay(time, 0.0015)));
    });
}

/// A tight drum, whose wires rattle as loud as `rattle`.
Mono drum_sound(double rattle) {
    Oscillator skin;
    Noise noise;
    Filter wires;
    return synthesise(0.14, [&](double time) {
        const double body = skin.sine(170 + 330 * decay(time, 0.008)) * decay(time, 0.02);
        return std::tanh(1.6 * (body + rattle * wires.band_pass(noise(), 3800, 0.9) * decay(time, 0.022)));
    });
}

/// A bubble: one quick slide upward.
Mono pop_sound(double hertz) {
    Oscillator bubble;
    return synthesise(0.07, [&](double time) {
        return bubble.sine(hertz * (2.6 - 1.6 * decay(time, 0.012))) * decay(time, 0.011);
    });
}

/// A tap, then air rushing from one pitch to another.
Mono swish_sound(double seconds, double from_hertz, double to_hertz) {
    const Mono tap = tap_sound(900, 1);
    Noise noise(2);
    Filter air;
    Mono sound = synthesise(seconds, [&](double time) {
        const double hertz = std::lerp(to_hertz, from_hertz, decay(time, seconds / 3));
        return 2.2 * air.band_pass(noise(), hertz, 4) * rise(time, 0.01) * decay(time, seconds / 5);
    });
    std::transform(tap.begin(), tap.end(), sound.begin(), sound.begin(), std::plus<>());
    return sound;
}

/// A falling thump with a burst of dull noise, as loud as `grit`.
Mono thud_sound(double seconds, double grit) {
    Oscillator body;
    Noise noise;
    Filter muffle;
    return synthesise(seconds, [&](double time) {
        const double burst = muffle.low_pass(noise(), 300 + 3000 * decay(time, seconds / 6));
        return std::tanh(body.sine(90 + 170 * decay(time, 0.03)) + grit * burst) * decay(time, seconds / 6);
    });
}

Stereo centred(const Mono& sound) {
    Stereo track;
    lay(track, sound);
    return track;
}

/// Plays MIDI pitches one after another, `gap` seconds apart, each held for `held` seconds.
Stereo chime(Instrument instrument, std::initializer_list<int> pitches, double held, double gap = 0) {
    Stereo track;
    double time = 0;
    for (const int pitch : pitches) {
        lay(track, instrument({to_hertz(pitch), held}), time);
        time += gap;
    }
    return track;
}

Stereo skill_sound() {
    Stereo track = chime(marimba, {96, 101, 103, 108}, 0.09, 0.035);
    lay(track, swish_sound(0.4, 5000, 11'000), 0, {2, 2});
    return track;
}

/// A cymbal, a hand that runs up a row of `chimes` untuned bars, and `claps` of applause that die away.
Stereo celebration_sound(int chimes, int claps) {
    constexpr double applause_seconds = 1.6;
    Noise chance(3);
    const auto anywhere = [&](double gain) {
        const double right = chance.unit();
        return Frame{1 - 0.7 * right, 0.3 + 0.7 * right} * gain;
    };
    Stereo track;
    for (const unsigned side : {0U, 1U}) {
        const Mono cymbal = crash({.take = side});
        const auto choked = [&](double time) { return cymbal.at(to_samples(time)) * decay(time, 0.8); };
        lay(track, synthesise(2, choked), 0, side == 0 ? Frame{1, 0} : Frame{0, 1});
    }
    for (int bar = 0; bar < chimes; ++bar) {
        const double hertz = 2400 * std::exp2(1.7 * (bar + chance.unit()) / chimes);
        Oscillator metal;
        const Mono ring = synthesise(0.6, [&](double time) { return metal.sine(hertz) * decay(time, 0.12); });
        lay(track, ring, 0.06 + 0.026 * bar, anywhere(0.16));
    }
    for (int pair = 0; pair < claps; ++pair) {
        const double share = std::pow(chance.unit(), 1.5);
        lay(track, clap({.take = static_cast<unsigned>(pair)}), 0.2 + applause_seconds * share,
            anywhere(0.2 * (1 - 0.85 * share)));
    }
    return track;
}

Stereo with_peak(const Stereo& sound, double decibels) {
    double peak = 0;
    for (const Frame& frame : sound) {
        peak = std::max(peak, frame.peak());
    }
    Stereo scaled(sound.size());
    blend(scaled, sound, from_decibels(decibels) / peak);
    return scaled;
}

} // namespace

void write_effect_sounds(const std::filesystem::path& folder) {
    const auto write = [&](const std::string& name, double peak_decibels, const Stereo& sound) {
        save_wav(folder / (name + ".wav"), with_peak(sound, peak_decibels));
    };
    write("tap", -5, centred(tap_sound(820, 1.3)));
    write("tap_weak", -9, centred(tap_sound(480, 0.15)));
    write("wood", -4, centred(wood_sound(1150)));
    write("wood_weak", -9, centred(wood_sound(720)));
    write("drum", -6, centred(drum_sound(1.6)));
    write("drum_weak", -10, centred(drum_sound(0.2)));
    write("pop", -5, centred(pop_sound(620)));
    write("pop_weak", -10, centred(pop_sound(360)));
    write("flick", -5, centred(swish_sound(0.2, 2000, 9000)));
    write("tick", -13, centred(tap_sound(1700, 0.7)));
    write("skill", -5, skill_sound());
    write("miss", -12, centred(thud_sound(0.16, 0.8)));
    write("mine", -5, centred(thud_sound(0.45, 6)));
    write("full_combo", -7, celebration_sound(12, 45));
    write("all_perfect", -5, celebration_sound(30, 110));
    write("clap", -4, centred(clap({})));
    write("metronome", -8, chime(marimba, {84}, 0.025));
    write("metronome_bar", -5, chime(marimba, {91}, 0.035));
    write("count_3", -9, chime(marimba, {72}, 0.1));
    write("count_2", -9, chime(marimba, {76}, 0.1));
    write("count_1", -9, chime(marimba, {79}, 0.1));
    write("count_go", -6, chime(marimba, {72, 79, 84}, 0.2));
    write("menu_move", -17, chime(marimba, {86}, 0.025));
    write("menu_accept", -11, chime(marimba, {79, 86, 91}, 0.1, 0.05));
    write("menu_back", -13, chime(marimba, {79, 74}, 0.07, 0.06));
    write("game_over", -8, chime(electric_piano, {67, 63, 60, 55, 48}, 0.8, 0.16));
    write("result", -8, chime(bell, {72, 76, 79, 83, 86, 91}, 0, 0.075));
}

} // namespace tutti::demos
