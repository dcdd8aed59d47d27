#pragma once

#include "tools/demos/music/song.h"

namespace tutti::demos {

/// Idol disco in D major, a tone higher for the last chorus.
Song starlight_parade();
/// Guitar rock in E minor that breaks into G major.
Song runaway_comet();
/// A festival tune for flute, koto and big drums, on the pentatonic scale of F.
Song paper_lanterns();
/// A funk duet in C minor: the rival calls and the lead answers an octave up.
Song back_talk();
/// Trance in F sharp minor, which stops dead before each drop.
Song night_circuit();
/// Piano drum and bass in D minor, which clears into the major on its last chord.
Song glass_rain();

} // namespace tutti::demos
