#include "tools/demos/synth/instruments.h"
#include "tools/demos/synth/modules.h"

#include <array>

namespace tutti::demos {
namespace {

/// The first three resonances of the mouth, in hertz.
using Formants = std::array<double, 3>;

constexpr Formants closed_lips{250, 800, 2200};
constexpr std::array<Formants, 5> vowels{{
    {730, 1150, 2500}, // ah
    {500, 1850, 2550}, // eh
    {480, 850, 2500},  // oh
    {330, 2200, 2950}, // ee
    {380, 950, 2300},  // oo
}};

/// A buzz through a mouth that opens from a "b" to a vowel. A smaller `throat` raises the formants.
Mono sing(const Tone& tone, double throat) {
    constexpr Formants strengths{1.0, 1.1, 0.9};
    constexpr Envelope envelope{.attack = 0.006, .fall = 0.15, .sustain = 0.8, .release = 0.04};
    constexpr double evenness = 2.5; // Drives a soft clip, so that no vowel is much louder than another.
    // A pitch always gets the same vowel, so an answer has the words of its call.
    const Formants& vowel = vowels[static_cast<std::size_t>(12 * std::log2(tone.hertz)) % vowels.size()];
    Oscillator folds;
    Noise breath(tone.take);
    Filter chest;
    std::array<Filter, 3> mouth;
    return synthesise(tone.seconds + envelope.release, [&](double time) {
        const double scoop = 1 - 0.06 * decay(time, 0.018);
        const double buzz = folds.saw(tone.hertz * scoop * vibrato(time)) + 0.04 * breath();
        double voice = 0.35 * chest.low_pass(buzz, 1.2 * tone.hertz);
        for (std::size_t i = 0; i < mouth.size(); ++i) {
            const double formant = std::lerp(vowel[i], closed_lips[i], decay(time, 0.018)) / throat;
            voice += strengths[i] * mouth[i].band_pass(buzz, formant, 6);
        }
        return std::atan(evenness * voice) * envelope.at(time, tone.seconds);
    });
}

} // namespace

Mono low_voice(const Tone& tone) {
    return sing(tone, 1.05);
}

Mono high_voice(const Tone& tone) {
    return sing(tone, 0.8);
}

} // namespace tutti::demos
