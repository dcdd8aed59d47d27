#pragma once

#include "engine/media/beat/onsets.h"

#include <cstdint>
#include <optional>
#include <span>

namespace tutti::engine {

/// One steady tempo for a whole piece of music. docs/new.md has the method and its accuracy.
struct FoundTempo {
    enum class Certainty : std::uint8_t { unsure, fairly_sure, sure };

    double bpm = 120;
    /// In seconds, from 0 up: the first beat on or after the start of the sound.
    double first_beat = 0;
    /// The share of the music that keeps to these beats, from 0 to 1.
    double steady_share = 0;
    /// There is too little music to measure its tempo closely.
    bool is_brief = false;
    /// Where the first beat would be instead, if another place in the beat is accented nearly as much.
    std::optional<double> rival_first_beat;

    Certainty certainty() const;
};

/// Given a `bpm`, it finds the rest.
FoundTempo find_tempo(std::span<const Onset> onsets, std::optional<double> bpm = {});

} // namespace tutti::engine
