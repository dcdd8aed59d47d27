#pragma once

#include "engine/media/audio_track.h"

#include <optional>
#include <vector>

namespace tutti::engine {

/// The song time at which the last of the stems ends; zero at least.
std::chrono::microseconds end_of(std::span<const Stem> stems);

// These decode the stems: call them off the game's threads. Once stopped, they give what they have so far.

/// The peak of the stems' sum, from 0 to 1, in each `step` of song time from zero to the end.
std::vector<float> waveform_peaks(std::span<const Stem> stems, std::chrono::microseconds step,
                                  const std::stop_token& stop = {});

/// The loudness of the stems' sum in LUFS, by ITU-R BS.1770; nothing for silence. Of a longer song it hears
/// ten minutes, in pieces spread evenly.
std::optional<double> integrated_loudness(std::span<const Stem> stems, const std::stop_token& stop = {});

/// The music volume that brings a song of this loudness to -14 LUFS, raising it by 12 dB at most.
float levelling_gain(std::optional<double> loudness);

} // namespace tutti::engine
