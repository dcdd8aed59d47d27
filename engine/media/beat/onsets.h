#pragma once

#include "engine/media/audio_decoder.h"

#include <vector>

namespace tutti::engine {

/// The start of a sound.
struct Onset {
    double seconds = 0;
    /// How sudden it is, from 0 up.
    double sharpness = 0;
    /// How much it adds to the sound for a while, as a beat does more than what comes between beats.
    double accent = 0;
};

/// In time order, of the first quarter of an hour. The first is where the sound starts, however softly.
/// Throws MediaError.
std::vector<Onset> find_onsets(AudioDecoder& music);

} // namespace tutti::engine
