#include "tools/demos/synth/instruments.h"

#include "tools/demos/synth/modules.h"

#include <array>

namespace tutti::demos {
namespace {

/// A steady `wave(seconds)` under an envelope, for as long as the tone and its release last.
template <typename Function>
Mono shaped(const Tone& tone, const Envelope& envelope, Function wave) {
    return synthesise(tone.seconds + envelope.release,
                      [&](double time) { return wave(time) * envelope.at(time, tone.seconds); });
}

/// Five saws, tuned a little apart so that they shimmer.
class SawStack {
public:
    explicit SawStack(unsigned take) {
        Noise noise(take);
        for (Oscillator& saw : saws_) {
            saw = Oscillator(noise.unit());
        }
    }

    double next(double hertz, double spread) {
        constexpr std::array detunes{-1.0, -0.43, 0.0, 0.52, 0.93};
        double sum = 0;
        for (std::size_t i = 0; i < saws_.size(); ++i) {
            sum += saws_[i].saw(hertz * (1 + spread * detunes[i]));
        }
        return sum / 3;
    }

private:
    std::array<Oscillator, 5> saws_;
};

/// A guitar amplifier: distortion, then the speaker's narrow range.
class Amplifier {
public:
    double next(double input, double drive) {
        const double clipped = std::tanh(drive * pickup_.low_pass(input, 1800));
        return cone_.high_pass(cabinet_.low_pass(clipped, 3600, 1.1), 130);
    }

private:
    Filter pickup_;
    Filter cabinet_;
    Filter cone_;
};

} // namespace

Mono round_bass(const Tone& tone) {
    Oscillator string;
    Oscillator finger;
    return shaped(tone, {.fall = 0.3, .sustain = 0.55, .release = 0.04}, [&](double time) {
        const double growl = (0.9 + 1.8 * decay(time, 0.07)) * finger.sine(tone.hertz);
        return std::tanh(1.5 * string.sine(tone.hertz, growl));
    });
}

Mono saw_bass(const Tone& tone) {
    Oscillator saw;
    Oscillator sub(0.5); // In phase with the saw's fundamental.
    Filter filter;
    return shaped(tone, {.fall = 0.15, .release = 0.03}, [&](double time) {
        const double edge = filter.low_pass(saw.saw(tone.hertz), 450 + 2000 * decay(time, 0.06), 1.4);
        return std::tanh(1.3 * edge) + 0.5 * sub.sine(tone.hertz);
    });
}

Mono reese_bass(const Tone& tone) {
    Oscillator flat;
    Oscillator sharp;
    Oscillator sub;
    Filter filter;
    return shaped(tone, {.attack = 0.005, .sustain = 0.9, .release = 0.04}, [&](double time) {
        const double saws = flat.saw(2 * 0.992 * tone.hertz) + sharp.saw(2 * 1.008 * tone.hertz);
        const double growl = filter.low_pass(saws, 420 + 700 * decay(time, 0.2), 1.2);
        return 0.6 * std::tanh(1.4 * growl) + sub.sine(tone.hertz);
    });
}

Mono piano(const Tone& tone) {
    constexpr int partials = 12;
    constexpr double stiffness = 0.0003; // Stretches the upper partials sharp.
    constexpr double struck_at = 0.12;   // Of the string's length.
    const double mistuning = 0.0007 + 0.0006 * tone.take;
    const double ring = 1.1 * std::sqrt(440 / tone.hertz);
    Noise noise(tone.take);
    Filter felt;
    return shaped(tone, {.attack = 0.001, .sustain = 1, .release = 0.25}, [&](double time) {
        double sum = 0.8 * felt.low_pass(noise(), 1800) * decay(time, 0.008);
        for (int n = 1; n <= partials && n * tone.hertz < 12'000; ++n) {
            const double phase = tau * n * tone.hertz * std::sqrt(1 + stiffness * n * n) * time;
            const double fading =
                0.6 * decay(time, 0.25 * ring / std::sqrt(n)) + 0.4 * decay(time, 2 * ring / n);
            // Two strings, which drift apart and together.
            const double strings = std::sin(phase) * (0.7 + 0.3 * std::cos(phase * mistuning));
            sum += std::sin(std::numbers::pi * n * struck_at) / std::pow(n, 1.35) * 2 * strings * fading;
        }
        return sum;
    });
}

Mono electric_piano(const Tone& tone) {
    Oscillator bar;
    Oscillator bark;
    Oscillator tine;
    const double hertz = tone.hertz * (1 + 0.002 * tone.take);
    return shaped(tone, {.fall = 0.7, .sustain = 0.1, .release = 0.12}, [&](double time) {
        const double body = bar.sine(hertz, (0.6 + 1.6 * decay(time, 0.25)) * bark.sine(hertz));
        return body + 0.15 * tine.sine(7 * hertz) * decay(time, 0.05);
    });
}

Mono bell(const Tone& tone) {
    return synthesise(1.3, [&](double time) {
        const double phase = tau * tone.hertz * time;
        const double partials = std::sin(phase) * decay(time, 0.26) +
                                0.35 * std::sin(2 * phase) * decay(time, 0.14) +
                                0.18 * std::sin(4.01 * phase) * decay(time, 0.06);
        return partials * rise(time, 0.0005);
    });
}

Mono marimba(const Tone& tone) {
    const double ring = std::clamp(tone.seconds / 2, 0.012, 0.14);
    return synthesise(7 * ring, [&](double time) {
        const double phase = tau * tone.hertz * time;
        return std::sin(phase) * decay(time, ring) + 0.4 * std::sin(3.98 * phase) * decay(time, ring / 5);
    });
}

Mono koto(const Tone& tone) {
    constexpr int harmonics = 9;
    constexpr double plucked_at = 0.14; // Of the string's length: near the bridge, for a nasal tone.
    return shaped(tone, {.attack = 0.001, .sustain = 1, .release = 0.4}, [&](double time) {
        double sum = 0;
        for (int n = 1; n <= harmonics; ++n) {
            const double strength = std::sin(std::numbers::pi * n * plucked_at) / n;
            sum += strength * std::sin(tau * n * tone.hertz * time) * decay(time, 0.7 / (n + 0.5));
        }
        return sum;
    });
}

Mono pluck(const Tone& tone) {
    SawStack saws(tone.take);
    Filter filter;
    return shaped(tone, {.attack = 0.001, .fall = 0.12, .sustain = 0.1, .release = 0.12}, [&](double time) {
        return filter.low_pass(saws.next(tone.hertz, 0.004), tone.hertz + 6000 * decay(time, 0.06), 1.2);
    });
}

Mono pad(const Tone& tone) {
    SawStack saws(tone.take);
    Filter filter;
    return shaped(tone, {.attack = 0.12, .sustain = 1, .release = 0.4}, [&](double time) {
        return filter.low_pass(saws.next(tone.hertz, 0.007), 1100 + 1100 * rise(time, 1.2));
    });
}

Mono supersaw(const Tone& tone) {
    SawStack saws(tone.take);
    Filter filter;
    return shaped(tone, {.fall = 0.15, .sustain = 0.65, .release = 0.08}, [&](double time) {
        return filter.low_pass(saws.next(tone.hertz, 0.009), 4500 + 5000 * decay(time, 0.12));
    });
}

Mono pulse_lead(const Tone& tone) {
    Oscillator pulse;
    Oscillator saw;
    Filter filter;
    return shaped(tone, {.fall = 0.12, .sustain = 0.6}, [&](double time) {
        const double hertz = tone.hertz * vibrato(time);
        const double wave =
            pulse.pulse(hertz, 0.38 + 0.08 * std::sin(4 * time)) + 0.4 * saw.saw(1.004 * hertz);
        return filter.low_pass(wave, 3000 + 3500 * decay(time, 0.1));
    });
}

Mono flute(const Tone& tone) {
    Oscillator pipe;
    Oscillator edge;
    Noise noise(tone.take);
    Filter breath;
    return shaped(tone, {.attack = 0.014, .sustain = 0.8, .release = 0.09}, [&](double time) {
        const double hertz = tone.hertz * vibrato(time);
        const double air = breath.band_pass(noise(), 3 * hertz, 3) * (0.15 + decay(time, 0.03));
        return pipe.sine(hertz, 0.8 * edge.sine(hertz)) + air;
    });
}

Mono power_chord(const Tone& tone) {
    Noise noise(tone.take);
    std::array strings{Oscillator(noise.unit()), Oscillator(noise.unit()), Oscillator(noise.unit())};
    Amplifier amplifier;
    const double hertz = tone.hertz * (0.998 + 0.004 * tone.take);
    const double ring = tone.seconds < 0.2 ? 0.05 : 0.9; // Short strokes are muted with the palm.
    return shaped(tone, {.sustain = 0.8, .release = 0.04}, [&](double time) {
        const double chord = strings[0].saw(hertz) + strings[1].saw(1.498 * hertz) +
                             0.6 * strings[2].saw(2.003 * hertz) + noise() * decay(time, 0.01);
        return amplifier.next(chord * decay(time, ring), 6);
    });
}

Mono lead_guitar(const Tone& tone) {
    Oscillator string;
    Noise pick(tone.take);
    Amplifier amplifier;
    return shaped(tone, {.fall = 0.1}, [&](double time) {
        const double bend = 1 - 0.03 * decay(time, 0.02);
        const double wave = string.pulse(tone.hertz * bend * vibrato(time), 0.3 + 0.1 * decay(time, 0.3));
        return amplifier.next(wave + 2 * pick() * decay(time, 0.006), 2.5);
    });
}

} // namespace tutti::demos
