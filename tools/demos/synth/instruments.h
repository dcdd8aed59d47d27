#pragma once

#include "tools/demos/synth/sound.h"

namespace tutti::demos {

/// One note, as an instrument is asked for it.
struct Tone {
    double hertz = 440;
    /// How long the key is down. The sound may ring for longer.
    double seconds = 0;
    /// Takes differ in their phases and noise, so two of them make a wide stereo pair.
    unsigned take = 0;
};

using Instrument = Mono (*)(const Tone&);

// Drums ignore the pitch, but for the tom.
Mono kick(const Tone& tone);
Mono snare(const Tone& tone);
Mono clap(const Tone& tone);
Mono hat(const Tone& tone);
Mono open_hat(const Tone& tone);
Mono crash(const Tone& tone);
Mono tom(const Tone& tone);
/// Noise that swells and brightens until the note ends.
Mono riser(const Tone& tone);

Mono round_bass(const Tone& tone);
Mono saw_bass(const Tone& tone);
/// Two saws that beat against each other, over a sine.
Mono reese_bass(const Tone& tone);
Mono piano(const Tone& tone);
Mono electric_piano(const Tone& tone);
Mono bell(const Tone& tone);
Mono marimba(const Tone& tone);
Mono koto(const Tone& tone);
Mono pluck(const Tone& tone);
Mono pad(const Tone& tone);
Mono supersaw(const Tone& tone);
Mono pulse_lead(const Tone& tone);
Mono flute(const Tone& tone);
/// An overdriven root, fifth and octave.
Mono power_chord(const Tone& tone);
Mono lead_guitar(const Tone& tone);

// Singers of nonsense syllables.
Mono low_voice(const Tone& tone);
Mono high_voice(const Tone& tone);

} // namespace tutti::demos
