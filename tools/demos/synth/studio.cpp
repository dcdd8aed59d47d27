#include "tools/demos/synth/studio.h"

#include "tools/demos/synth/modules.h"

#include <array>
#include <numeric>

namespace tutti::demos {
namespace {

class DelayLine {
public:
    explicit DelayLine(std::size_t samples) : samples_(samples) {}

    double oldest() const { return samples_[position_]; }

    void push(double sample) {
        samples_[position_] = sample;
        position_ = position_ + 1 == samples_.size() ? 0 : position_ + 1;
    }

    /// An all-pass: smears a sound in time and leaves its colour alone.
    double diffuse(double input) {
        constexpr double gain = 0.65;
        const double fed = input + gain * oldest();
        const double output = oldest() - gain * fed;
        push(fed);
        return output;
    }

private:
    Mono samples_;
    std::size_t position_ = 0;
};

/// The ear's sensitivity: deaf to rumble, and 4 dB keener in the treble.
class EarWeighting {
public:
    double power(double sample) {
        const double audible = rumble_.high_pass(sample, 38, 0.5);
        bass_ += 0.2 * (audible - bass_);
        const double weighted = audible + 0.66 * (audible - bass_);
        return weighted * weighted;
    }

private:
    Filter rumble_;
    double bass_ = 0;
};

double mean_above(const Mono& values, double threshold) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        if (value > threshold) {
            sum += value;
            ++count;
        }
    }
    return sum / count;
}

} // namespace

Stereo reverberate(const Stereo& dry) {
    constexpr double feedback = 0.8; // About 1.7 s to fall by 60 dB.
    // Lengths are primes, so that no two echoes keep landing together.
    std::array diffusers{DelayLine(229), DelayLine(173), DelayLine(613), DelayLine(449)};
    std::array walls{DelayLine(1559), DelayLine(1871), DelayLine(2137), DelayLine(2459),
                     DelayLine(2789), DelayLine(3083), DelayLine(3457), DelayLine(3821)};
    std::array<Filter, walls.size()> damping;
    Filter mud;
    Stereo wet;
    for (const Frame& frame : dry) {
        double input = mud.high_pass(frame.left + frame.right, 250) / 4;
        for (DelayLine& diffuser : diffusers) {
            input = diffuser.diffuse(input);
        }
        std::array<double, walls.size()> heard{};
        for (std::size_t i = 0; i < walls.size(); ++i) {
            heard[i] = damping[i].low_pass(walls[i].oldest(), 6500, 0.6);
        }
        // A Householder reflection feeds each line to all the others and loses no energy.
        const double shared = 2 * std::accumulate(heard.begin(), heard.end(), 0.0) / walls.size();
        for (std::size_t i = 0; i < walls.size(); ++i) {
            walls[i].push(input + feedback * (heard[i] - shared));
        }
        wet.push_back({heard[0] - heard[2] + heard[4] - heard[6], heard[1] - heard[3] + heard[5] - heard[7]});
    }
    return wet;
}

Stereo echo(const Stereo& dry, double seconds) {
    constexpr double feedback = 0.5;
    DelayLine left(to_samples(seconds));
    DelayLine right(to_samples(seconds));
    Filter tape;
    Stereo wet;
    for (const Frame& frame : dry) {
        const Frame heard{left.oldest(), right.oldest()};
        left.push(tape.low_pass((frame.left + frame.right) / 2 + feedback * heard.right, 3500));
        right.push(feedback * heard.left);
        wet.push_back(heard);
    }
    return wet;
}

double loudness(const Stereo& sound) {
    constexpr std::size_t block = sample_rate * 4 / 10;
    constexpr double silence = 1e-7;
    constexpr double calibration = -0.691;
    EarWeighting left;
    EarWeighting right;
    Mono powers(sound.size() / block + 1);
    for (std::size_t i = 0; i < sound.size(); ++i) {
        powers[i / block] += (left.power(sound[i].left) + right.power(sound[i].right)) / block;
    }
    return calibration + 10 * std::log10(mean_above(powers, mean_above(powers, silence) / 10));
}

Mono limiter_gains(const Stereo& sound, double ceiling) {
    constexpr double attack_step = 1 / (0.005 * sample_rate);
    constexpr double release_share = 1 / (0.06 * sample_rate);
    Mono gains(sound.size());
    double gain = 1;
    for (std::size_t i = sound.size(); i-- > 0;) {
        gain = std::min(gain + attack_step, ceiling / std::max(ceiling, sound[i].peak()));
        gains[i] = gain;
    }
    for (double& allowed : gains) {
        gain = std::min(allowed, std::lerp(gain, 1.0, release_share));
        allowed = gain;
    }
    return gains;
}

} // namespace tutti::demos
