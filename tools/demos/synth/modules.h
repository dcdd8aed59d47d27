#pragma once

#include "tools/demos/synth/sound.h"

#include <cstdint>
#include <random>

namespace tutti::demos {

/// Each call gives the next sample. The jumps of the saw and the pulse are rounded off to keep aliasing low.
class Oscillator {
public:
    explicit Oscillator(double phase = 0) : phase_(phase - std::floor(phase)) {}

    /// `modulation` is in radians: feed it another sine for FM.
    double sine(double hertz, double modulation = 0) { return std::sin(tau * advance(hertz) + modulation); }

    double saw(double hertz) { return ramp(advance(hertz), hertz / sample_rate); }

    double pulse(double hertz, double duty = 0.5) {
        const double phase = advance(hertz);
        const double later = phase + duty;
        return ramp(phase, hertz / sample_rate) - ramp(later - std::floor(later), hertz / sample_rate);
    }

private:
    double advance(double hertz) {
        const double before = phase_;
        phase_ += hertz / sample_rate;
        phase_ -= phase_ >= 1 ? 1 : 0;
        return before;
    }

    /// A saw with a polynomial band-limited step (PolyBLEP) across its jump.
    static double ramp(double phase, double step) {
        const double after_jump = std::max(0.0, 1 - phase / step);
        const double before_jump = std::max(0.0, 1 - (1 - phase) / step);
        return 2 * phase - 1 + after_jump * after_jump - before_jump * before_jump;
    }

    double phase_;
};

/// White noise, the same on every run and every standard library.
class Noise {
public:
    explicit Noise(std::uint32_t seed = 1) : engine_(seed * 7919 + 104'729) {}

    /// From 0 to 1.
    double unit() { return static_cast<double>(engine_()) / std::minstd_rand::max(); }
    /// From -1 to 1.
    double operator()() { return 2 * unit() - 1; }

private:
    std::minstd_rand engine_;
};

/// A two-pole state-variable filter, stable however fast its cutoff moves.
class Filter {
public:
    double low_pass(double input, double hertz, double q = flat) { return step(input, hertz, q).low; }
    double band_pass(double input, double hertz, double q = flat) { return step(input, hertz, q).band / q; }
    double high_pass(double input, double hertz, double q = flat) { return step(input, hertz, q).high; }

private:
    static constexpr double flat = 0.707;
    static constexpr double highest_cutoff = 20'000;

    struct Outputs {
        double low, band, high;
    };

    Outputs step(double input, double hertz, double q) {
        if (hertz != hertz_) {
            hertz_ = hertz;
            gain_ = std::tan(std::numbers::pi * std::min(hertz, highest_cutoff) / sample_rate);
        }
        const double feedback = 1 / q + gain_;
        const double high = (input - feedback * band_state_ - low_state_) / (1 + gain_ * feedback);
        const double band = gain_ * high + band_state_;
        const double low = gain_ * band + low_state_;
        band_state_ = 2 * band - band_state_;
        low_state_ = 2 * low - low_state_;
        return {low, band, high};
    }

    double hertz_ = 0;
    double gain_ = 0;
    double band_state_ = 0;
    double low_state_ = 0;
};

/// Falls from 1, by a factor of e every `time_constant` seconds.
inline double decay(double time, double time_constant) {
    return std::exp(-time / time_constant);
}

/// Climbs from 0 to 1 in `duration` seconds and stays there.
inline double rise(double time, double duration) {
    return std::clamp(time / duration, 0.0, 1.0);
}

/// Attack, decay, sustain and release. Times are seconds; `sustain` is a level.
struct Envelope {
    double attack = 0.003;
    double fall = 0.2;
    double sustain = 0.7;
    double release = 0.06;

    double at(double time, double held) const {
        const double released = 1 - rise(time - held, release);
        return rise(time, attack) * std::lerp(sustain, 1.0, decay(time, fall)) * released * released;
    }
};

/// A frequency ratio that starts to waver once a note has settled, as a singer's does.
inline double vibrato(double time) {
    return 1 + 0.009 * rise(time - 0.18, 0.3) * std::sin(tau * 5.6 * time);
}

} // namespace tutti::demos
