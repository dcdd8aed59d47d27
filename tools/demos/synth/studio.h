#pragma once

#include "tools/demos/synth/sound.h"

namespace tutti::demos {

/// The sound of a hall alone, without the dry sound.
Stereo reverberate(const Stereo& dry);

/// Repeats that cross from side to side, without the dry sound.
Stereo echo(const Stereo& dry, double seconds);

/// Integrated loudness in LUFS, after ITU-R BS.1770. Rests do not count. The sound must not be silent.
double loudness(const Stereo& sound);

/// The gain at each sample that keeps `sound` under `ceiling`, easing down before a peak and up after it.
Mono limiter_gains(const Stereo& sound, double ceiling);

} // namespace tutti::demos
