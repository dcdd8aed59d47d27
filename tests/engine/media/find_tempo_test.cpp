#include "engine/media/beat/find_tempo.h"
#include "tests/support/drum_track.h"

#include <doctest/doctest.h>

#include <cmath>
#include <optional>

namespace tutti::engine {
namespace {

using tests::DrumTrack;
using tests::Groove;

FoundTempo tempo_of(DrumTrack music, std::optional<double> bpm = {}) {
    return find_tempo(find_onsets(music), bpm);
}

TEST_CASE("a steady tempo is found within 0.05 BPM, and its first beat within 10 ms") {
    for (const Groove& groove :
         {Groove{.bpm = 120}, Groove{.bpm = 174, .first_beat = 0.137},
          Groove{.bpm = 133.37, .first_beat = 3.21}, Groove{.bpm = 149.82, .first_beat = 1, .pickup = true},
          Groove{.bpm = 96.5, .first_beat = 0.4, .swing = 2.0 / 3},
          Groove{.bpm = 140, .first_beat = 0.05, .swing = 0.6},
          Groove{.bpm = 162, .first_beat = 0.5, .beats_in_bar = 3}}) {
        CAPTURE(groove.bpm);
        const FoundTempo found = tempo_of(DrumTrack(groove));
        CAPTURE(found.bpm);
        CHECK(std::abs(found.bpm - groove.bpm) <= 0.05);
        CHECK(std::abs(found.first_beat - groove.first_beat) <= 0.01);
        CHECK(found.certainty() == FoundTempo::Certainty::sure);
    }
}

TEST_CASE("a given tempo is kept, and its first beat is still found") {
    DrumTrack music(Groove{.bpm = 150, .first_beat = 0.777, .seconds = 15});
    const std::vector<Onset> onsets = find_onsets(music);
    for (const double bpm : {75, 150, 300}) {
        const FoundTempo found = find_tempo(onsets, bpm);
        CAPTURE(bpm);
        CHECK(found.bpm == bpm);
        CHECK(std::abs(found.first_beat - 0.777) <= 0.01);
    }
    CHECK(find_tempo(onsets, 151).certainty() == FoundTempo::Certainty::unsure);
    CHECK(find_tempo(onsets).certainty() == FoundTempo::Certainty::fairly_sure);
}

TEST_CASE("a drifting tempo, noise and silence leave it unsure") {
    CHECK(tempo_of(DrumTrack(Groove{.drift = 0.02})).certainty() == FoundTempo::Certainty::unsure);
    CHECK(tempo_of(DrumTrack(15, 0.3F)).certainty() == FoundTempo::Certainty::unsure);
    CHECK(tempo_of(DrumTrack(5, 0)).certainty() == FoundTempo::Certainty::unsure);
    CHECK(tempo_of(DrumTrack(0, 0)).certainty() == FoundTempo::Certainty::unsure);
}

} // namespace
} // namespace tutti::engine
