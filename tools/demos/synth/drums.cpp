#include "tools/demos/synth/instruments.h"
#include "tools/demos/synth/modules.h"

#include <array>

namespace tutti::demos {
namespace {

/// Noise over six clashing square waves, as analogue drum machines make their metal.
Mono cymbal(const Tone& tone, double ring, double lowest_hertz) {
    constexpr std::array partials{305.3, 454.4, 569.6, 782.7, 810.0, 1190.0};
    std::array<Oscillator, partials.size()> squares;
    Noise noise(tone.take);
    Filter thin;
    Filter soften;
    return synthesise(6 * ring, [&](double time) {
        double metal = noise();
        for (std::size_t i = 0; i < partials.size(); ++i) {
            metal += 0.3 * squares[i].pulse(partials[i] * (1 + 0.03 * tone.take));
        }
        const double brightness = 7000 + 7000 * decay(time, 2 * ring);
        return soften.low_pass(thin.high_pass(metal, lowest_hertz), brightness) * decay(time, ring);
    });
}

} // namespace

Mono kick(const Tone& tone) {
    Oscillator body;
    Noise noise(tone.take);
    Filter beater;
    return synthesise(0.3, [&](double time) {
        const double hertz = 50 + 130 * decay(time, 0.022) + 300 * decay(time, 0.003);
        const double click = beater.band_pass(noise(), 3500) * decay(time, 0.005);
        return std::tanh(1.8 * body.sine(hertz) * decay(time, 0.075)) + 0.6 * click;
    });
}

Mono snare(const Tone& tone) {
    Oscillator head;
    Oscillator overtone;
    Noise noise(tone.take);
    Filter wires;
    return synthesise(0.32, [&](double time) {
        const double skin = head.sine(185 + 90 * decay(time, 0.008)) + 0.5 * overtone.sine(331);
        const double rattle = wires.band_pass(noise(), 3800, 0.4);
        return std::tanh(0.8 * skin * decay(time, 0.04) + 1.7 * rattle * decay(time, 0.06));
    });
}

Mono clap(const Tone& tone) {
    constexpr double between_hands = 0.008;
    Noise noise(tone.take);
    Filter palms;
    return synthesise(0.2, [&](double time) {
        const double hands = time < 2 * between_hands ? decay(std::fmod(time, between_hands), 0.003)
                                                      : 0.7 * decay(time - 2 * between_hands, 0.032);
        return std::tanh(4 * palms.band_pass(noise(), 1500, 1.2) * hands);
    });
}

Mono hat(const Tone& tone) {
    return cymbal(tone, 0.016, 7000);
}

Mono open_hat(const Tone& tone) {
    return cymbal(tone, 0.065, 6500);
}

Mono crash(const Tone& tone) {
    return cymbal(tone, 0.55, 3800);
}

Mono tom(const Tone& tone) {
    Oscillator head;
    Noise noise(tone.take);
    Filter stick;
    return synthesise(0.45, [&](double time) {
        const double skin = head.sine(tone.hertz * (1 + 0.6 * decay(time, 0.03))) * decay(time, 0.09);
        return std::tanh(1.4 * skin) + stick.band_pass(noise(), 1800) * decay(time, 0.012);
    });
}

Mono riser(const Tone& tone) {
    Noise noise(tone.take);
    Filter sweep;
    return synthesise(tone.seconds, [&](double time) {
        const double progress = time / tone.seconds;
        return sweep.band_pass(noise(), 400 * std::exp2(4.3 * progress), 2) * progress;
    });
}

} // namespace tutti::demos
