#pragma once

#include "engine/media/audio_track.h"

namespace tutti::engine {

// These wait for the stems to decode and then read all of them: call them off the game's threads.

/// The peak of the stems' sum, from 0 to 1, in each `step` of song time from zero to the end.
std::vector<float> waveform_peaks(std::span<const Stem> stems, std::chrono::microseconds step);

/// The loudness of the stems' sum in LUFS, by ITU-R BS.1770; nothing for silence.
std::optional<double> integrated_loudness(std::span<const Stem> stems);

/// The music volume that brings a song of this loudness to -14 LUFS, raising it by 12 dB at most.
float levelling_gain(std::optional<double> loudness);

} // namespace tutti::engine
